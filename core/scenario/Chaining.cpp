#include "core/scenario/Chaining.h"

namespace terrastage {
namespace {

Time& ownTimeOf(Event& event) {
    return event.after.empty() ? event.time : event.delay;
}

/// All that come after any of these, at any remove.
EventIds followersOf(const Scenario& scenario, const EventIds& ids) {
    std::multimap<EventId, EventId> arcs;
    for (const auto& [id, event] : scenario.events)
        for (const EventId& cause : event.after)
            arcs.emplace(cause, id);
    EventIds followers;
    for (std::vector<EventId> open(ids.begin(), ids.end()); !open.empty();) {
        const auto [first, last] = arcs.equal_range(open.back());
        open.pop_back();
        for (auto arc = first; arc != last; ++arc)
            if (followers.insert(arc->second).second)
                open.push_back(arc->second);
    }
    return followers;
}

} // namespace

Timetable::Timetable(const Scenario& scenario) {
    for (const Scheduled& entry : makeSchedule(scenario, nullptr))
        m_times.emplace(entry.event->id, entry.time);
    for (const auto& [id, event] : scenario.events)
        m_times.try_emplace(id, event.time); // those recorded in takes
}

Time Timetable::of(const EventId& id) const {
    const auto found = m_times.find(id);
    return found == m_times.end() ? Time::zero() : found->second;
}

Time Timetable::lastOf(const std::vector<EventId>& ids) const {
    Time last{};
    for (const EventId& id : ids)
        last = std::max(last, of(id));
    return last;
}

Event withoutCauses(Event event, const std::function<bool(const EventId&)>& isDropped,
                    const Timetable& times) {
    if (std::erase_if(event.after, isDropped) > 0) {
        event.delay = Time::zero();
        ownTimeOf(event) = std::max(Time::zero(), times.of(event.id) - times.lastOf(event.after));
    }
    return event;
}

Edit chainEvents(const Scenario& scenario, const EventId& from, const EventId& to) {
    const Timetable times(scenario);
    Event event = scenario.events.at(to);
    if (std::ranges::find(event.after, from) == event.after.end())
        event.after.push_back(from);
    event.time = Time::zero();
    event.delay = std::max(Time::zero(), times.of(to) - times.lastOf(event.after));
    Edit edit;
    edit.put(event);
    return edit;
}

Edit unchainEvents(const Scenario& scenario, const EventIds& ids) {
    const Timetable times(scenario);
    Edit edit;
    for (const EventId& id : ids)
        edit.put(withoutCauses(
            scenario.events.at(id), [](const EventId&) { return true; }, times));
    return edit;
}

TimeShift::TimeShift(const Scenario& scenario, const EventIds& ids) {
    const EventIds followers = followersOf(scenario, ids);
    for (const EventId& id : ids) {
        if (followers.contains(id))
            continue;
        const Time own = ownTimeOf(m_leaders.emplace_back(scenario.events.at(id)));
        m_least = std::max(m_least, -own);
        m_most = std::min(m_most, latestTime - own);
    }
}

Edit TimeShift::by(Time shift) const {
    Edit edit;
    for (Event event : m_leaders) {
        ownTimeOf(event) += std::max(m_least, std::min(shift, m_most));
        edit.put(event);
    }
    return edit;
}

Result<Edit> renameEvent(const Scenario& scenario, const EventId& from, const EventId& to) {
    Edit edit;
    if (from == to)
        return edit;
    if (scenario.events.contains(to))
        return fail(Text::tr("Another event already has the id %1.").arg(toText(to)));
    edit.events[from] = std::nullopt;
    for (const auto& [id, original] : scenario.events) {
        if (id != from && std::ranges::count(original.after, from) == 0)
            continue;
        Event event = original;
        event.id = id == from ? to : id;
        std::ranges::replace(event.after, from, to);
        edit.put(event);
    }
    for (std::vector<Take> takes = scenario.takes; Take & take : takes) {
        if (const auto firing = take.firings.extract(from)) {
            take.firings[to] = firing.mapped();
            edit.takes = takes;
        }
    }
    edit.rules = withEventRenamed(scenario.rules, from, to);
    return edit;
}

} // namespace terrastage
