#pragma once

#include "core/session/Worker.h"
#include "editor/widgets/Notices.h"

namespace terrastage {

/// The long work that the user asks for, such as importing and saving. The status line shows it.
class Jobs : public QObject {
    Q_OBJECT

public:
    explicit Jobs(Notices& notices) : m_notices(notices) {
        connect(&m_worker, &Worker::progressed, this, &Jobs::progressed);
        connect(&m_worker, &Worker::finished, this, &Jobs::changed);
    }

    /// `work(progress)` gives a Result. Its value goes to `done` on the GUI thread, and its error
    /// to the user.
    void run(const QString& title, auto work, auto done) {
        m_titles.append(title);
        m_worker.queue([this, work, done](const Progress& progress) -> Worker::Finish {
            return [this, done, result = withinMemory([&] { return work(progress); })] {
                m_titles.removeFirst();
                if (m_notices.succeeded(result))
                    static_cast<void>(result.map(done));
            };
        });
        Q_EMIT changed();
    }

    /// Of the running job; empty where there is none.
    QString title() const { return m_titles.value(0); }
    bool isBusy() const { return m_worker.isBusy(); }
    void cancel() { m_worker.cancel(); }

Q_SIGNALS:
    void changed();
    void progressed(int percent);

private:
    Notices& m_notices;
    QStringList m_titles;
    Worker m_worker;
};

} // namespace terrastage
