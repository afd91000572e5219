#include "core/stations/server/EndedSubscriptions.h"

#include <utility>

namespace terrastage {

using namespace std::chrono_literals;

EndedSubscriptions::EndedSubscriptions(natsConnection* connection)
    : m_connection(connection), m_sweeper([this](const std::stop_token& stop) { sweep(stop); }) {}

EndedSubscriptions::~EndedSubscriptions() {
    m_sweeper.request_stop();
    natsConnection_Close(m_connection);
}

void EndedSubscriptions::add(natsSubscription* subscription) {
    const std::scoped_lock lock(m_mutex);
    m_waiting.emplace_back(subscription, natsSubscription_Destroy);
    m_added.notify_one();
}

void EndedSubscriptions::sweep(const std::stop_token& stop) {
    std::unique_lock lock(m_mutex);
    while (m_added.wait(lock, stop, [this] { return !m_waiting.empty(); }) &&
           !stop.stop_requested()) {
        Handles batch = std::exchange(m_waiting, {});
        // Twice, since a flush onto a socket that has only just broken succeeds too.
        bool isLetGo = true;
        for (int round = 0; round < 2 && isLetGo; ++round) {
            lock.unlock();
            isLetGo = detach(batch);
            lock.lock();
            m_added.wait_for(lock, stop, 200ms, [] { return false; });
        }
        if (!isLetGo || stop.stop_requested())
            m_waiting.splice(m_waiting.end(), batch);
    }
}

bool EndedSubscriptions::detach(const Handles& batch) const {
    constexpr int answerWaitMs = 2000;
    for (const auto& subscription : batch)
        natsSubscription_Unsubscribe(subscription.get());
    // It is the reader that takes the server's answer, so by then it is past their messages.
    return natsConnection_FlushTimeout(m_connection, answerWaitMs) == NATS_OK;
}

} // namespace terrastage
