#include "core/scenario/Phases.h"

#include "core/scenario/Chaining.h"
#include "core/scenario/References.h"
#include "core/scenario/TimeEditing.h"

namespace terrastage {

namespace {

/// Hands a phase's trigger and switches down to one of its members.
Event leaving(const Event& phase, Event member, const Timetable& times, const EventIds& inside) {
    member.phase = phase.phase;
    member.enabled = member.enabled && phase.enabled;
    member.lane = member.lane.isEmpty() ? phase.lane : member.lane;
    if (std::ranges::any_of(member.after, [&](const EventId& id) { return inside.contains(id); }))
        return member;
    for (const EventId& cause : phase.after)
        if (std::ranges::count(member.after, cause) == 0)
            member.after.push_back(cause);
    member.held = member.held || phase.held;
    return startingAt(member, times.of(member.id), times);
}

/// Adds the delays that keep the followers of phases where they are, though an edit moves members
/// in or out.
Result<Edit> withFollowersKept(const Scenario& scenario, const Edit& edit) {
    Scenario result = scenario;
    EventIds phases;
    for (const auto& [id, event] : edit.events) {
        result.events.set(id, *event);
        phases.insert({event->phase,
                       scenario.events.contains(id) ? scenario.events.at(id).phase : EventId()});
    }
    const Timetable before(scenario);
    std::map<EventId, Time> starts;
    for (const EventId& phase : phases)
        for (const EventId& follower : followersOfPhases(result.events, phase))
            if (scenario.events.contains(follower))
                starts[follower] = before.of(follower);
    const Timetable after(result, starts);
    for (const auto& [id, start] : starts)
        if (after.of(id) > start)
            return fail(Text::tr("That phase would then end after %1 starts, which follows it. "
                                 "Move that later first.")
                            .arg(titleOf(scenario.events.at(id))));
    Edit kept = startEventsAt(result, starts);
    kept.addMissing(edit);
    return kept;
}

void ungroup(const Scenario& scenario, const Event& phase, Edit& edit) {
    const Timetable times(scenario);
    const EventIds inside = withMembers(scenario.events, {phase.id});
    std::optional<Scheduled> last;
    for (const EventId& id : scenario.events.membersOf(phase.id)) {
        edit.put(leaving(phase, scenario.events.at(id), times, inside));
        if (const Scheduled member = times.entryOf(id);
            member.countsInPhase() && (!last || member.end() >= last->end()))
            last = member;
    }
    for (const EventId& id : scenario.events.followersOf(phase.id)) {
        Event follower = scenario.events.at(id);
        std::erase(follower.after, phase.id);
        if (last && std::ranges::count(follower.after, last->event->id) == 0)
            follower.after.push_back(last->event->id);
        edit.put(startingAt(follower, times.of(id), times));
    }
    edit.events[phase.id] = std::nullopt;
}

} // namespace

Edit groupIntoPhase(const Scenario& scenario, const EventIds& ids, EventId& id) {
    const Timetable times(scenario);
    const std::vector<Scheduled> members = inTimeOrder(outermostOf(scenario.events, ids), times);
    if (members.empty())
        return {};
    const Event& first = *members.front().event;
    const auto isShared = [&](auto Event::*field) {
        return std::ranges::all_of(
            members, [&](const Scheduled& member) { return member.event->*field == first.*field; });
    };

    // The others must not come to wait for what may never happen.
    const bool takesCauses =
        isShared(&Event::after) || (members.front().happens() && !members.front().isOnCall);
    int number = 1;
    id = unusedEventId(scenario.events, "phase", number);
    const Event phase{.id = id,
                      .type = EventType::Phase,
                      .after = takesCauses ? first.after : std::vector<EventId>(),
                      .label = Text::tr("Phase %1").arg(number - 1),
                      .phase = isShared(&Event::phase) ? first.phase : EventId(),
                      .lane = isShared(&Event::lane) ? first.lane : QString()};
    Edit edit;
    edit.put(startingAt(phase, members.front().time, times));
    for (const Scheduled& entry : members) {
        Event member = *entry.event;
        member.phase = id;
        if (member.after.empty() || member.after == phase.after) {
            member.after.clear();
            member.delay = Time::zero();
            member.time = entry.time - members.front().time;
        }
        edit.put(member);
    }
    return withFollowersKept(scenario, edit).value_or(edit);
}

Result<Edit> moveIntoPhase(const Scenario& scenario, const EventIds& ids, const EventId& phase) {
    const Timetable times(scenario);
    const Scheduled opening = times.entryOf(phase);
    Edit edit;
    for (const Scheduled& entry : inTimeOrder(outermostOf(scenario.events, ids), times)) {
        if (opening.event && entry.time < opening.time)
            return fail(Text::tr("%1 comes before %2 starts, at %3. Move it later first.")
                            .arg(titleOf(*entry.event), titleOf(*opening.event),
                                 formatClock(opening.time)));
        Event member = *entry.event;
        member.phase = phase;
        edit.put(startingAt(member, entry.time, times));
    }
    return withFollowersKept(scenario, edit);
}

Edit ungroupPhases(const Scenario& scenario, const EventIds& ids) {
    // One at a time, since a phase may follow another.
    Scenario result = scenario;
    for (const EventId& id : outermostOf(scenario.events, ids)) {
        if (const Event phase = result.events.at(id); phase.type == EventType::Phase) {
            Edit step;
            ungroup(result, phase, step);
            swapEdit(result, step);
        }
    }
    Edit edit = differenceOf(scenario, result);
    followRenames(scenario, renamesIn(scenario, edit), edit);
    return edit;
}

Edit breakBarrages(const Scenario& scenario, const EventIds& ids) {
    Edit edit;
    for (const EventId& id : ids) {
        const Event& barrage = scenario.events.at(id);
        if (barrage.type != EventType::Barrage || findFault(barrage, scenario.lattice()))
            continue;
        for (const Event& round : roundsOf(barrage, scenario.settings.seed, scenario.lattice()))
            if (!scenario.events.contains(round.id))
                edit.put(round);
        edit.put(Event{.id = id,
                       .type = EventType::Phase,
                       .time = barrage.time,
                       .after = barrage.after,
                       .delay = barrage.delay,
                       .enabled = barrage.enabled,
                       .held = barrage.held,
                       .label = barrage.label,
                       .notes = barrage.notes,
                       .phase = barrage.phase,
                       .lane = barrage.lane,
                       .uid = barrage.uid});
    }
    return edit;
}

} // namespace terrastage
