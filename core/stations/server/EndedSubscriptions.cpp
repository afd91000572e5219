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
    constexpr int answerWaitMs = 2000;
    std::unique_lock lock(m_mutex);
    while (m_added.wait(lock, stop, [this] { return !m_waiting.empty(); }) &&
           !stop.stop_requested()) {
        Handles batch = std::exchange(m_waiting, {});
        lock.unlock();
        for (const auto& subscription : batch)
            natsSubscription_Unsubscribe(subscription.get());
        // It is the reader that takes the server's answer, so by then it is past their messages.
        if (natsConnection_FlushTimeout(m_connection, answerWaitMs) == NATS_OK)
            batch.clear();
        lock.lock();
        if (!batch.empty()) {
            m_waiting.splice(m_waiting.end(), batch);
            m_added.wait_for(lock, stop, 200ms, [] { return false; });
        }
    }
}

} // namespace terrastage
