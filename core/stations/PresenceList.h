#pragma once

#include "core/session/ClockState.h"
#include "core/stations/server/Broker.h"

#include <QElapsedTimer>

#include <mutex>
#include <thread>

namespace terrastage {

/// The digest of a take's final ground, when the log had reached an entry.
struct GroundMark {
    Hash head = 0;
    QString take = {};
    QString digest = {};

    bool isComparableTo(const GroundMark& other) const {
        return head != 0 && head == other.head && take == other.take;
    }
    bool operator==(const GroundMark&) const = default;
};

/// What a station says of itself, each second and whenever its clock is moved.
struct Presence {
    Hash station = 0;
    QString name;
    bool isHost = false;
    std::uint64_t position = 0; ///< In the log.
    GroundMark ground = {};
    qint64 term = 0; ///< The station with the highest leads the clock.
    ClockState clockState = {};
};

/// Who is here, and whose clock leads. Nothing of it is kept by the server.
class PresenceList {
public:
    PresenceList(const Broker& broker, Broker::Inbox inbox, const Presence& self);

    /// This station first, and with each clock brought up to now.
    std::vector<Presence> stations() const;
    /// None while no station claims to.
    std::optional<Presence> leader() const;
    std::optional<Presence> host() const;

    void takeLead();
    void setOwn(std::uint64_t position, const ClockState& clockState);
    void setGround(const GroundMark& ground);

private:
    struct Heard {
        Presence presence;
        QElapsedTimer since;

        Presence now() const;
    };

    void run(const std::stop_token& stop);
    void hear(const QByteArray& bytes);

    const Broker& m_broker;
    Broker::Inbox m_inbox;
    mutable std::mutex m_mutex;
    Heard m_self;
    std::map<Hash, Heard> m_others;
    bool m_hasNews = true;
    std::jthread m_thread;
};

} // namespace terrastage
