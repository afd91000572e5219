#include "core/stations/PresenceList.h"

#include "core/sharing/Packing.h"

#include <QDeadlineTimer>

namespace terrastage {

namespace {

using namespace std::chrono_literals;

constexpr qint64 silenceMs = 5000;
constexpr std::size_t maxStations = 1000;

QByteArray callOf(const Presence& presence, bool isLeaving) {
    return bytesOf({{"station", packed(presence.station)},
                    {"name", presence.name},
                    {"host", presence.isHost},
                    {"at", static_cast<qint64>(presence.position)},
                    {"head", packed(presence.ground.head)},
                    {"of", presence.ground.take},
                    {"digest", presence.ground.digest},
                    {"term", presence.term},
                    {"time", static_cast<qint64>(presence.clockState.time.count())},
                    {"speed", presence.clockState.speed},
                    {"take", presence.clockState.take},
                    {"leaves", isLeaving}});
}

Presence presenceIn(const QCborValue& map) {
    constexpr double maxSpeed = 64;
    const double speed = map["speed"].toDouble();
    return {hashIn(map["station"]),
            map["name"].toString().left(60),
            map["host"].toBool(),
            static_cast<std::uint64_t>(integerIn(map["at"])),
            {hashIn(map["head"]), map["of"].toString(), map["digest"].toString()},
            std::clamp<qint64>(integerIn(map["term"]), 0, qint64{1} << 60U),
            {std::clamp(Time(integerIn(map["time"])), Time::zero(), latestTime),
             std::abs(speed) <= maxSpeed ? speed : 0, map["take"].toString()}};
}

} // namespace

Presence PresenceList::Heard::now() const {
    Presence present = presence;
    present.clockState =
        presence.clockState.after(1e-9 * static_cast<double>(since.nsecsElapsed()));
    return present;
}

PresenceList::PresenceList(const Broker& broker, Broker::Inbox inbox, const Presence& self)
    : m_broker(broker), m_inbox(std::move(inbox)), m_self{self, {}} {
    m_self.since.start();
    m_thread = std::jthread([this](const std::stop_token& stop) { run(stop); });
}

std::vector<Presence> PresenceList::stations() const {
    const std::scoped_lock lock(m_mutex);
    std::vector<Presence> present{m_self.now()};
    for (const auto& [id, heard] : m_others)
        if (!heard.since.hasExpired(silenceMs))
            present.push_back(heard.now());
    std::ranges::stable_sort(present.begin() + 1, present.end(), {}, &Presence::name);
    return present;
}

std::optional<Presence> PresenceList::leader() const {
    const Presence first = std::ranges::max(
        stations(), {}, [](const Presence& one) { return std::pair(one.term, one.station); });
    return first.term > 0 ? std::optional(first) : std::nullopt;
}

std::optional<Presence> PresenceList::host() const {
    const auto present = stations();
    const auto found = std::ranges::find(present, true, &Presence::isHost);
    return found == present.end() ? std::nullopt : std::optional(*found);
}

void PresenceList::takeLead() {
    const qint64 highest = leader().value_or(Presence()).term;
    const std::scoped_lock lock(m_mutex);
    m_self.presence.term = highest + 1;
    m_hasNews = true;
}

void PresenceList::setOwn(std::uint64_t position, const ClockState& clockState) {
    const std::scoped_lock lock(m_mutex);
    m_self.presence.position = position;
    if (clockState.agreesWith(m_self.now().clockState, 0.02))
        return;
    m_self.presence.clockState = clockState;
    m_self.since.start();
    m_hasNews = m_hasNews || m_self.presence.term > 0;
}

void PresenceList::setGround(const GroundMark& ground) {
    const std::scoped_lock lock(m_mutex);
    m_self.presence.ground = ground;
}

void PresenceList::hear(const QByteArray& bytes) {
    const QCborValue map = mapOf(bytes);
    const Presence presence = presenceIn(map);
    const std::scoped_lock lock(m_mutex);
    if (presence.station == 0 || presence.station == m_self.presence.station)
        return;
    std::erase_if(m_others,
                  [](const auto& entry) { return entry.second.since.hasExpired(silenceMs); });
    m_hasNews =
        m_hasNews || !m_others.contains(presence.station); // so that a newcomer need not wait
    if (map["leaves"].toBool() || m_others.size() >= maxStations) {
        m_others.erase(presence.station);
        return;
    }
    Heard& heard = m_others[presence.station] = {presence, {}};
    heard.since.start();
    // The host stands by, to lead again when the leader goes.
    if (m_self.presence.term > 0 && std::pair(presence.term, presence.station) >
                                        std::pair(m_self.presence.term, m_self.presence.station))
        m_self.presence.term = m_self.presence.isHost ? 1 : 0;
}

void PresenceList::run(const std::stop_token& stop) {
    for (QDeadlineTimer nextCall; !stop.stop_requested();) {
        if (const auto message = m_inbox.next(15ms))
            hear(message->bytes);
        std::unique_lock lock(m_mutex);
        if (!std::exchange(m_hasNews, false) && !nextCall.hasExpired())
            continue;
        const Presence self = m_self.now();
        lock.unlock();
        m_broker.tell("roll", callOf(self, false));
        nextCall.setRemainingTime(1s);
    }
    m_broker.tell("roll", callOf(stations().front(), true));
}

} // namespace terrastage
