#include "core/actors/EventQueue.h"

namespace terrastage {

EventQueue::EventQueue(const Scenario& scenario, const Take* take, const Rounds& rounds,
                       DerivedEvents& derived)
    : m_scenario(scenario), m_rounds(rounds), m_derived(derived), m_take(take ? *take : Take()),
      m_omitsRecorded(take == nullptr) {
    reschedule();
}

void EventQueue::reschedule() {
    m_authored = withRounds(makeSchedule(m_scenario, &m_take, m_omitsRecorded), m_rounds);
}

QString EventQueue::nameOf(const EventId& id) const {
    if (m_derived.events.contains(id))
        return m_derived.events.at(id).label;
    const Event* round = m_rounds.find(id);
    const QString& label = round ? round->label : m_scenario.events.at(id).label;
    return label.isEmpty() ? toText(id) : Text::tr("%1 (%2)").arg(label, toText(id));
}

void EventQueue::restore(const DerivedEvents& other, std::size_t eventCount,
                         std::size_t firingCount) {
    CHECK(m_next == 0 && m_derived.events.empty());
    for (const EventId& id : std::span(other.order).first(eventCount))
        keep(other.events.at(id));
    for (const DerivedEvents::Firing& firing : std::span(other.firings).first(firingCount))
        noteFiring(firing);
    if (firingCount > 0)
        reschedule();
}

const Scheduled* EventQueue::peek() {
    while (m_next < m_authored.size() && !m_authored[m_next].happens())
        ++m_next;
    const Scheduled* authored = m_next < m_authored.size() ? &m_authored[m_next] : nullptr;
    if (m_waiting.empty() || (authored && InOrder()(*authored, *m_waiting.begin())))
        return authored;
    return &*m_waiting.begin();
}

std::optional<Time> EventQueue::nextTime() {
    const Scheduled* next = peek();
    return next ? std::optional(next->time) : std::nullopt;
}

std::optional<Scheduled> EventQueue::takeDue(Time time) {
    const Scheduled* next = peek();
    if (!next || next->time > time)
        return std::nullopt;
    if (!next->isDerived)
        return m_authored[m_next++];
    return m_done.emplace_back(m_waiting.extract(m_waiting.begin()).value());
}

Time EventQueue::lastAuthoredTime() const {
    const auto last =
        std::find_if(m_authored.rbegin(), m_authored.rend(), std::mem_fn(&Scheduled::happens));
    return last == m_authored.rend() ? Time::zero() : last->time;
}

double EventQueue::shareDone() const {
    return static_cast<double>(m_next + 1) / static_cast<double>(m_authored.size() + 1);
}

const Event& EventQueue::derive(Event event) {
    while (m_scenario.events.contains(event.id) || m_derived.events.contains(event.id))
        event.id += '+';
    return keep(event);
}

const Event& EventQueue::keep(const Event& event) {
    m_derived.events.set(event.id, event);
    m_derived.order.push_back(event.id);
    const Event& kept = m_derived.events.at(event.id);
    m_waiting.insert({&kept, kept.time, Status::Happens, true});
    return kept;
}

bool EventQueue::canFire(const EventId& id, Time time) const {
    const auto firing = m_take.firings.find(id);
    return !m_take.retimings.contains(id) &&
           (firing == m_take.firings.end() || firing->second > time);
}

void EventQueue::noteFiring(const DerivedEvents::Firing& firing) {
    m_derived.firings.push_back(firing);
    m_take.firings[firing.held] = firing.time;
    m_decisions[firing.held] = &m_derived.events.at(firing.decision);
}

void EventQueue::fire(const EventId& id, Time time, const Event& decision) {
    noteFiring({id, time, decision.id});
    // Only what is still to come can have moved.
    reschedule();
    m_next = std::ranges::lower_bound(m_authored, decision.time, {}, &Scheduled::time) -
             m_authored.begin();
}

std::vector<Scheduled> EventQueue::finish() && {
    if (m_done.empty())
        return std::move(m_authored);
    for (Scheduled& entry : m_authored)
        if (const auto found = m_decisions.find(entry.event->id); found != m_decisions.end())
            entry.firedBy = entry.happens() ? found->second : nullptr;
    std::vector<Scheduled> all(m_authored.size() + m_done.size());
    std::ranges::merge(m_authored, m_done, all.begin(), InOrder());
    return all;
}

} // namespace terrastage
