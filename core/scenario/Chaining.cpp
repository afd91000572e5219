#include "core/scenario/Chaining.h"
#include "core/scenario/References.h"
#include "core/scenario/TimeEditing.h"

namespace terrastage {
Event startingAt(Event event, Time start, const Timetable& times) {
    event.time = event.delay = Time::zero();
    ownTimeOf(event) = std::max(Time::zero(), start - times.anchorOf(event));
    return event;
}

Event withoutCauses(Event event, const std::function<bool(const EventId&)>& isDropped,
                    const Timetable& times) {
    return std::erase_if(event.after, isDropped) > 0 ? startingAt(event, times.of(event.id), times)
                                                     : event;
}

Edit chainEvents(const Scenario& scenario, const EventId& from, const EventId& to) {
    std::vector<EventId> causes = scenario.events.at(to).after;
    if (std::ranges::find(causes, from) == causes.end())
        causes.push_back(from);
    return chainAllAfter(scenario, {to}, causes);
}

Edit chainAllAfter(const Scenario& scenario, const EventIds& ids,
                   const std::vector<EventId>& causes) {
    const Timetable times(scenario);
    Edit edit;
    for (const EventId& id : ids) {
        Event event = scenario.events.at(id);
        event.after = causes;
        edit.put(startingAt(event, times.of(id), times));
    }
    return edit;
}

Edit chainInOrder(const Scenario& scenario, const EventIds& ids) {
    const Timetable times(scenario);
    const std::vector<Scheduled> ordered = inTimeOrder(outermostOf(scenario.events, ids), times);
    Edit edit;
    for (std::size_t index = 1; index < ordered.size(); ++index) {
        Event event = *ordered[index].event;
        event.after = {ordered[index - 1].event->id};
        edit.put(startingAt(event, ordered[index].time, times));
    }
    return edit;
}

std::vector<EventId> followersOfPhases(const Events& events, EventId phase) {
    std::vector<EventId> followers;
    for (EventIds seen; events.contains(phase) && seen.insert(phase).second;
         phase = events.at(phase).phase)
        std::ranges::copy(events.followersOf(phase), std::back_inserter(followers));
    return followers;
}

EventIds leadersOf(const Events& events, const EventIds& ids) {
    EventIds led;
    for (std::vector<EventId> open(ids.begin(), ids.end()); !open.empty();) {
        const EventId id = std::move(open.back());
        open.pop_back();
        for (const auto& next : {events.followersOf(id), events.membersOf(id)})
            for (const EventId& other : next)
                if (led.insert(other).second)
                    open.push_back(other);
    }
    EventIds leaders;
    std::ranges::set_difference(ids, led, std::inserter(leaders, leaders.end()));
    return leaders;
}

Edit unchainEvents(const Scenario& scenario, const EventIds& ids) {
    const Timetable times(scenario);
    Edit edit;
    for (const EventId& id : ids)
        edit.put(withoutCauses(
            scenario.events.at(id), [](const EventId&) { return true; }, times));
    return edit;
}

TimeShift::TimeShift(const Scenario& scenario, const EventIds& ids) : m_scenario(scenario) {
    for (const EventId& id : leadersOf(scenario.events, ids)) {
        const Time own = ownTimeOf(m_leaders.emplace_back(scenario.events.at(id)));
        m_least = std::max(m_least, -own);
        m_most = std::min(m_most, latestTime - own);
    }
}

Edit TimeShift::by(Time shift) const {
    shift = std::max(m_least, std::min(shift, m_most));
    // A member may move the end of its phase, and with it another of them.
    if (m_leaders.size() > 1 && !m_scenario.events.memberships().empty()) {
        std::map<EventId, Time> starts;
        for (const Timetable times(m_scenario); const Event& event : m_leaders)
            starts[event.id] = times.of(event.id) + shift;
        return startEventsAt(m_scenario, starts);
    }
    Edit edit;
    for (Event event : m_leaders) {
        ownTimeOf(event) += shift;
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
    Event event = scenario.events.at(from);
    event.uid = uidOf(from, event.uid);
    event.id = to;
    edit.events = {{from, std::nullopt}, {to, event}};
    followRenames(scenario, renamesIn(scenario, edit), edit);
    return edit;
}

} // namespace terrastage
