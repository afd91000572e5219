#pragma once

#include "core/basics/Progress.h"

#include <QObject>

#include <atomic>
#include <deque>
#include <thread>

namespace terrastage {

/// Runs jobs on a thread of its own, one at a time.
class Worker : public QObject {
    Q_OBJECT

public:
    /// Runs on the owner's thread, unless the worker has ended by then.
    using Finish = std::function<void()>;
    /// Must own, or share, all that it reads.
    using Job = std::function<Finish(const Progress&)>;

    Worker();
    ~Worker() override { abandon(); }

    void queue(Job job);
    /// For work of which only the latest matters: it takes the place of all that waits.
    void replaceWaiting(Job job);
    /// Makes the running job's Progress fail.
    void cancel() { m_isCancelled = true; }
    /// Drops all jobs, and waits until the running one has stopped. It is never finished.
    void abandon();
    /// For a thread with no event loop: finishes a job that has ended.
    void poll() { QCoreApplication::sendPostedEvents(this); }
    bool isBusy() const { return m_thread.joinable() || !m_waiting.empty(); }

Q_SIGNALS:
    /// From the job's thread.
    void progressed(int percent);
    void finished();
    void jobEnded(int round, QPrivateSignal);

private:
    void startNext();
    void finishJob(int round);

    std::deque<Job> m_waiting;
    std::thread m_thread;
    Finish m_finish; ///< Left by the thread, for whoever joins it.
    int m_round = 0; ///< Tells the finishes of abandoned jobs.
    std::atomic<bool> m_isCancelled = false;
    std::atomic<int> m_percent = 0;
};

} // namespace terrastage
