#include "core/actors/behaviour/Performer.h"

namespace terrastage {

bool Decision::hasRoom() {
    const QString message =
        Text::tr("Actors have made %L1 events, and make no more.").arg(EventQueue::maxDerived);
    std::vector<Problem>& problems = m_context.problems;
    if (m_context.eventQueue.isFull() &&
        std::ranges::count(problems, message, &Problem::message) == 0)
        problems.push_back({.message = message, .time = m_context.now});
    return !m_context.eventQueue.isFull();
}

const Event& Decision::node() {
    if (!m_node)
        m_node = &m_context.eventQueue.derive(
            {.id = m_why + '@' + m_actor.entity().id + '.' + std::to_string(++m_actor.decisions),
             .type = EventType::Decision,
             .time = m_context.now + tick,
             .after = m_cause.empty() ? std::vector<EventId>() : std::vector{m_cause},
             .position = m_actor.pose.place,
             .label = Text::tr("%1: %2").arg(titleOf(m_actor.entity()), toText(m_why)),
             .notes = {{"actor", toText(m_actor.entity().id)}}});
    return *m_node;
}

const Event& Decision::follow(Event event, Time delay) {
    event.id = node().id + '.' + infoOf(event.type).name;
    event.after = {node().id};
    event.delay = delay;
    event.time = node().time + delay;
    event.position = m_context.scenario.lattice().nearestOnTerrain(event.position);
    event.notes = node().notes;
    return m_context.eventQueue.derive(std::move(event));
}

void Decision::strike(const Vec2& target, double yieldKg) {
    constexpr double shellMps = 400;
    constexpr double spread = 0.008; // of the range
    if (!hasRoom())
        return;
    const double rangeM = (target - m_actor.pose.place).norm();
    const Hash hash = hashRange(node().id, m_context.scenario.settings.seed);
    const Vec2 miss = Vec2(signedRandom(hash), signedRandom(scramble(hash))) * spread * rangeM;
    const Event& shell = follow({.position = toCentimetres(target + miss),
                                 .yieldKg = yieldKg,
                                 .label = Text::tr("Strike by %1").arg(titleOf(m_actor.entity()))},
                                fromSeconds(0.5 + rangeM / shellMps));
    m_context.note(m_actor, Note::Part::Performer,
                   Text::tr("Strikes at %L1 m. It lands at %2.")
                       .arg(std::lround(rangeM))
                       .arg(formatClock(shell.time)));
}

void Decision::laySmoke(Time duration) {
    if (hasRoom())
        follow({.type = EventType::Smoke,
                .position = m_actor.pose.place,
                .radiusM = usualScreenRadiusM,
                .label = Text::tr("Smoke from %1").arg(titleOf(m_actor.entity())),
                .style = {.duration = duration}},
               actorStep);
}

void Decision::fire(const EventId& held) {
    const Time time = m_context.now + actorStep;
    if (m_context.eventQueue.canFire(held, time) && hasRoom())
        m_context.eventQueue.fire(held, time, node());
}

} // namespace terrastage
