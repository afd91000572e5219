#include "core/stations/dis/Listener.h"

namespace terrastage {

namespace {

dis::Id senderOf(const dis::Pdu& pdu) {
    if (const auto* detonation = std::get_if<dis::Detonation>(&pdu.body))
        return detonation->event;
    if (const auto* crater = std::get_if<dis::Crater>(&pdu.body))
        return crater->id;
    if (const auto* order = std::get_if<dis::ClockOrder>(&pdu.body))
        return order->from;
    return std::get<dis::EntityState>(pdu.body).id;
}

} // namespace

Listener::Listener(std::unique_ptr<UdpSocket> socket, int exercise, const dis::Id& self)
    : m_socket(std::move(socket)), m_exercise(exercise), m_self(self),
      m_thread([this](const std::stop_token& stop) {
          while (!stop.stop_requested())
              hear(m_socket->receive(std::chrono::milliseconds(100)));
      }) {}

void Listener::hear(std::span<const std::uint8_t> bytes) {
    constexpr std::size_t maxHappenings = 200'000;
    constexpr std::size_t maxStates = 20'000;
    const dis::Datagram datagram = dis::decode(bytes);
    const auto now = std::chrono::steady_clock::now();
    const std::scoped_lock lock(m_mutex);
    m_counts.pdus += std::ssize(datagram.pdus) + datagram.others;
    m_counts.malformed += datagram.isMalformed ? 1 : 0;
    for (const dis::Pdu& pdu : datagram.pdus) {
        const dis::Id sender = senderOf(pdu);
        const auto* state = std::get_if<dis::EntityState>(&pdu.body);
        if (sender[0] == m_self[0] && sender[1] == m_self[1]) {
            ++m_counts.ofOurNumbers;
        } else if (pdu.exercise != m_exercise) {
            ++m_counts.ofOtherExercises;
            m_counts.lastOtherExercise = pdu.exercise;
        } else if (state && m_states.size() < maxStates) {
            m_states.erase({sender, true});
            m_states[{sender, state->isUpdate}] = {pdu, now};
        } else if (!state && m_happenings.size() < maxHappenings) {
            m_happenings.push_back({pdu, now});
        } else {
            ++m_counts.lost;
        }
    }
}

std::vector<Listener::Arrival> Listener::take() {
    const std::scoped_lock lock(m_mutex);
    std::vector<Arrival> arrivals = std::exchange(m_happenings, {});
    for (auto& [id, arrival] : std::exchange(m_states, {}))
        arrivals.push_back(std::move(arrival));
    return arrivals;
}

Listener::Counts Listener::counts() const {
    const std::scoped_lock lock(m_mutex);
    Counts counts = m_counts;
    counts.lost += m_socket->datagramsLost();
    return counts;
}

} // namespace terrastage
