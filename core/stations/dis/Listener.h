#pragma once

#include "core/dis/Pdu.h"
#include "core/stations/dis/UdpSocket.h"

#include <map>
#include <mutex>
#include <thread>

namespace terrastage {

/// Reads a socket on a thread of its own, so that nothing is lost while the session is busy. Of
/// each entity it holds only the latest state.
class Listener {
public:
    struct Arrival {
        dis::Pdu pdu;
        std::chrono::steady_clock::time_point wall;
    };

    struct Counts {
        std::int64_t pdus = 0;
        std::int64_t malformed = 0; ///< Datagrams.
        std::int64_t ofOtherExercises = 0;
        int lastOtherExercise = 0;
        std::int64_t ofOurNumbers = 0;
        std::int64_t lost = 0;
    };

    /// It ignores what comes from `self`'s site and application.
    Listener(std::unique_ptr<UdpSocket> socket, int exercise, const dis::Id& self);

    int port() const { return m_socket->port(); }
    std::vector<Arrival> take();
    Counts counts() const;

private:
    void hear(std::span<const std::uint8_t> bytes);

    std::unique_ptr<UdpSocket> m_socket;
    int m_exercise;
    dis::Id m_self;
    mutable std::mutex m_mutex;
    std::vector<Arrival> m_happenings;
    /// Each entity's last full state, and then any later update.
    std::map<std::pair<dis::Id, bool>, Arrival> m_states;
    Counts m_counts;
    std::jthread m_thread;
};

} // namespace terrastage
