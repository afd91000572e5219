#include "core/session/Worker.h"

namespace terrastage {

Worker::Worker() {
    connect(this, &Worker::jobEnded, this, &Worker::finishJob, Qt::QueuedConnection);
}

void Worker::abandon() {
    m_waiting.clear();
    ++m_round;
    cancel();
    if (m_thread.joinable())
        m_thread.join();
    m_finish = nullptr;
}

void Worker::queue(Job job) {
    m_waiting.push_back(std::move(job));
    startNext();
}

void Worker::replaceWaiting(Job job) {
    m_waiting.clear();
    queue(std::move(job));
}

void Worker::startNext() {
    if (m_thread.joinable() || m_waiting.empty())
        return;
    m_isCancelled = false;
    m_percent = 0;
    const Progress progress([this](double share) {
        if (const auto percent = static_cast<int>(100 * share);
            m_percent.exchange(percent) != percent)
            Q_EMIT progressed(percent);
        return !m_isCancelled;
    });
    m_thread = std::thread([this, progress, round = m_round, job = std::move(m_waiting.front())] {
        m_finish = job(progress);
        Q_EMIT jobEnded(round, {});
    });
    m_waiting.pop_front();
}

void Worker::finishJob(int round) {
    if (round != m_round)
        return;
    m_thread.join();
    std::exchange(m_finish, nullptr)();
    startNext();
    Q_EMIT finished();
}

} // namespace terrastage
