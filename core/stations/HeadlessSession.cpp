#include "core/stations/HeadlessSession.h"

namespace terrastage {

HeadlessSession::HeadlessSession(Scenario scenario, Station* station,
                                 std::function<void(const Remark&)> listener, bool digs)
    : m_scenario(std::move(scenario)), m_station(station), m_listener(std::move(listener)),
      m_digs(digs) {}

bool HeadlessSession::tick() {
    const bool hasAll = !m_station || m_station->serve(*this);
    if (m_digs)
        dig();
    return hasAll;
}

void HeadlessSession::dig() {
    if (m_nextWorld.valid() && m_nextWorld.wait_for(Time::zero()) == std::future_status::ready) {
        const auto world = m_nextWorld.get();
        m_world = world.value_or(m_world);
        if (!world)
            tell({world.error().message});
    }
    if (m_nextWorld.valid() || !std::exchange(m_isWorldStale, false))
        return;
    m_nextWorld =
        std::async(std::launch::async, [this, scenario = m_scenario, take = clockState().take,
                                        lender = m_lender ? m_lender : m_world]() mutable {
            return withinMemory([&] {
                return World::build(std::move(scenario), take, lender,
                                    Progress([this](double) { return !m_isEnding; }));
            });
        });
    m_lender.reset();
}

Edit HeadlessSession::apply(Edit edit) {
    m_isWorldStale = m_isWorldStale || !edit.isEmpty();
    m_hasChanged = true;
    swapEdit(m_scenario, edit);
    return edit;
}

void HeadlessSession::receive(const Edit& edit, const Membership& membership) {
    apply(edit);
    m_scenario.membership = membership;
}

void HeadlessSession::record(const Edit& edit) {
    const Edit inverse = apply(edit);
    if (m_station)
        m_station->send(inverse, m_scenario);
}

void HeadlessSession::borrowFrom(const WorldPointer& world) {
    m_lender = world;
    m_isWorldStale = true;
}

ClockState HeadlessSession::clockState() const {
    return {m_clock.at(std::chrono::steady_clock::now()), m_clock.speed,
            m_scenario.findTake(m_take) ? m_take : noTake};
}

void HeadlessSession::setClockState(const ClockState& clockState) {
    m_clock = {clockState.time, std::chrono::steady_clock::now(), clockState.speed};
    m_isWorldStale = std::exchange(m_take, clockState.take) != clockState.take || m_isWorldStale;
}

} // namespace terrastage
