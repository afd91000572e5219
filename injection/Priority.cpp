#include "injection/Priority.h"

#include <QDir>
#include <sys/resource.h>
#include <unistd.h>

#include <condition_variable>
#include <mutex>
#include <utility>

namespace terrastage {

namespace {

/// A thread that keeps the program's first priority, for the threads that it starts.
class Launcher {
public:
    Launcher() {
        constexpr int stepDown = 10;
        std::thread([this] { serve(); }).detach();
        id_t spared = 0;
        run([&] { spared = static_cast<id_t>(gettid()); });
        const int niceness = getpriority(PRIO_PROCESS, spared);
        for (const QString& task :
             QDir("/proc/self/task").entryList(QDir::Dirs | QDir::NoDotAndDotDot))
            if (task.toUInt() != spared)
                setpriority(PRIO_PROCESS, task.toUInt(), niceness + stepDown);
    }

    void run(const std::function<void()>& work) {
        std::unique_lock lock(m_mutex);
        m_changed.wait(lock, [this] { return m_work == nullptr; });
        m_work = &work;
        m_changed.notify_all();
        m_changed.wait(lock, [&] { return m_work != &work; });
    }

private:
    void serve() {
        for (std::unique_lock lock(m_mutex);; m_changed.notify_all()) {
            m_changed.wait(lock, [this] { return m_work != nullptr; });
            (*std::exchange(m_work, nullptr))();
        }
    }

    std::mutex m_mutex;
    std::condition_variable m_changed;
    const std::function<void()>* m_work = nullptr;
};

} // namespace

std::thread startUrgentThread(std::function<void()> work) {
    static Launcher& launcher = *new Launcher; // its thread waits until the program ends
    std::thread thread;
    launcher.run([&] { thread = std::thread(std::move(work)); });
    return thread;
}

} // namespace terrastage
