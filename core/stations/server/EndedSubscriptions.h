#pragma once

#include <nats/nats.h>

#include <condition_variable>
#include <list>
#include <memory>
#include <mutex>
#include <thread>

namespace terrastage {

/// libnats 3.4 may still hand a message to a subscription that another thread has just freed, and
/// then crashes or hangs. So one that ends is kept until the connection's reader has let go of it.
class EndedSubscriptions {
public:
    explicit EndedSubscriptions(natsConnection* connection);
    /// Closes the connection, which stops its reader.
    ~EndedSubscriptions();
    EndedSubscriptions(const EndedSubscriptions&) = delete;
    EndedSubscriptions& operator=(const EndedSubscriptions&) = delete;

    /// Takes it over, and returns at once.
    void add(natsSubscription* subscription);

private:
    using Handles = std::list<std::unique_ptr<natsSubscription, void (*)(natsSubscription*)>>;

    void sweep(const std::stop_token& stop);
    /// Ends them, and says whether the server has answered since.
    bool detach(const Handles& batch) const;

    natsConnection* m_connection;
    std::mutex m_mutex;
    std::condition_variable_any m_added;
    Handles m_waiting;
    std::jthread m_sweeper;
};

} // namespace terrastage
