#pragma once

#include "editor/document/Document.h"
#include "editor/document/Transport.h"

#include <set>

namespace terrastage {

/// Lets a person drive an actor. It takes the driving keys from the whole application, and records
/// them in the shown take at the playhead; the world then follows from the take, as in a replay.
class Driver : public QObject {
    Q_OBJECT

public:
    Driver(Document& document, Transport& transport);

    /// Empty while nobody drives.
    const EntityId& actor() const { return m_actor; }
    void takeOver(const EntityId& actor);
    void handBack();

Q_SIGNALS:
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Keys keysDown() const;
    void record(Keys keys);
    void followClock();
    void stop();

    Document& m_document;
    Transport& m_transport;
    EntityId m_actor;
    QString m_takeName;
    std::set<int> m_down;
    Time m_now{}; ///< The playhead, as it was before any jump.
    Time m_recordedAt{};
};

} // namespace terrastage
