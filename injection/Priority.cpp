#include "injection/Priority.h"

#include <QDir>
#include <QThread>
#include <sys/resource.h>
#include <unistd.h>

namespace terrastage {

namespace {

/// Keeps the program's first priority, for the threads that it starts.
class Launcher {
public:
    Launcher() {
        constexpr int stepDown = 10;
        m_porter.moveToThread(&m_thread);
        m_thread.start();
        id_t spared = 0;
        run([&] { spared = static_cast<id_t>(gettid()); });
        const int niceness = getpriority(PRIO_PROCESS, spared);
        for (const QString& task :
             QDir("/proc/self/task").entryList(QDir::Dirs | QDir::NoDotAndDotDot))
            if (task.toUInt() != spared)
                setpriority(PRIO_PROCESS, task.toUInt(), niceness + stepDown);
    }

    void run(const std::function<void()>& work) {
        QMetaObject::invokeMethod(&m_porter, work, Qt::BlockingQueuedConnection);
    }

private:
    QThread m_thread;
    QObject m_porter;
};

} // namespace

std::thread startUrgentThread(std::function<void()> work) {
    static Launcher& launcher = *new Launcher; // its thread waits until the program ends
    std::thread thread;
    launcher.run([&] { thread = std::thread(std::move(work)); });
    return thread;
}

} // namespace terrastage
