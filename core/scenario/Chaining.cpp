#include "core/scenario/Chaining.h"
#include "core/scenario/References.h"

namespace terrastage {
namespace {

Time& ownTimeOf(Event& event) {
    return event.after.empty() ? event.time : event.delay;
}

/// All that come after any of these, at any remove.
EventIds followersOf(const Scenario& scenario, const EventIds& ids) {
    EventIds followers;
    for (std::vector<EventId> open(ids.begin(), ids.end()); !open.empty();) {
        const std::vector<EventId> next = scenario.events.followersOf(open.back());
        open.pop_back();
        for (const EventId& follower : next)
            if (followers.insert(follower).second)
                open.push_back(follower);
    }
    return followers;
}

} // namespace

// Depth first with a stack of its own, since a chain may be a million events long. In a cycle, the
// cause that is still open counts as time 0.
const Scheduled& Timetable::entryOf(const EventId& id) const {
    std::vector<std::pair<const Event*, std::size_t>> path;
    const auto enter = [&](const EventId& next) {
        if (const auto found = m_events.find(next);
            m_entries.try_emplace(next, Scheduled{.status = Status::Dangling}).second &&
            found != m_events.end())
            path.emplace_back(&found->second, 0);
    };
    for (enter(id); !path.empty();) {
        const Event& event = *path.back().first;
        if (path.back().second < event.after.size()) {
            enter(event.after[path.back().second++]);
            continue;
        }
        std::vector<Scheduled> causes(event.after.size());
        std::ranges::transform(event.after, causes.begin(),
                               [this](const EventId& cause) { return m_entries.at(cause); });
        m_entries[event.id] = scheduleAfter(event, causes, m_lattice, m_take);
        path.pop_back();
    }
    return m_entries.at(id);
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
    Event event = scenario.events.at(from);
    event.uid = uidOf(from, event.uid);
    event.id = to;
    edit.events = {{from, std::nullopt}, {to, event}};
    followRenames(scenario, renamesIn(scenario, edit), edit);
    return edit;
}

} // namespace terrastage
