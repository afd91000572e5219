#include "core/scenario/takes/Improvising.h"

#include "core/scenario/Chaining.h"
#include "core/scenario/takes/Takes.h"

namespace terrastage {

namespace {

Result<> checkOpen(const TakeView& view) {
    CHECK(view.take);
    return view.take->isClosed ? fail(closedMessage(*view.take)) : Result<>();
}

/// That the event is there, and has not happened in the past that a branch shares.
Result<> checkFree(const TakeView& view, const Timetable& times, const EventId& id) {
    const Take& take = *view.take;
    if (!view.scenario.events.contains(id))
        return fail(Text::tr("No event has the id %1.").arg(toText(id)));
    if (!take.parent.isEmpty() && times.hasHappenedBy(id, take.branchTime))
        return failAt(toText(id), {sharedPastMessage(take)});
    return {};
}

/// Those that have happened by a time, and would move if this member of a phase did.
std::vector<EventId> pastFollowers(const Events& events, const Timetable& times,
                                   const Event& member, Time time) {
    std::vector<EventId> followers =
        member.held ? std::vector<EventId>() : followersOfPhases(events, member.phase);
    std::erase_if(followers, [&](const EventId& id) { return !times.hasHappenedBy(id, time); });
    return followers;
}

bool isUnderWay(const Scheduled& entry, Time now) {
    return entry.happens() && entry.event->type == EventType::Barrage && entry.time <= now &&
           now < entry.end();
}

/// From when on the take differs from its plan, if the event is moved or cancelled at `time`.
Time differsFrom(const Take& take, const Timetable& times, const EventId& id, Time time) {
    const auto earlier = take.retimings.find(id);
    return std::min({time, times.hasHappenedBy(id, latestTime) ? times.of(id) : time,
                     earlier == take.retimings.end() ? time : earlier->second.from});
}

void retimeIn(Take& take, const TakeView& view, const Timetable& present, const Event& event,
              Time time) {
    const EventId& id = event.id;
    // Its phase then ends later, which must not undo what has followed that.
    if (!present.entryOf(id).happens())
        for (const EventId& follower : pastFollowers(view.scenario.events, present, event, time))
            take.retimings.try_emplace(follower, Retiming{time, present.of(follower)});

    take.stops.erase(id);
    const auto hasEnded = [&](const EventId& cause) {
        const Scheduled other = present.entryOf(cause);
        return other.happens() && !other.awaitsFiring && other.end() < time;
    };
    const bool isReady = std::ranges::all_of(event.after, hasEnded) &&
                         (event.phase.empty() || present.hasHappenedBy(event.phase, time));
    const bool hasOwnTime = take.staged.contains(id) && event.after.empty() && event.phase.empty();
    if (take.retimings.contains(id) || !(event.held ? isReady : hasOwnTime))
        take.retimings[id] = {differsFrom(*view.take, present, id, time), time};
    else if (event.held)
        take.firings[id] = time;
    else
        take.staged.change(id, [time](Event& staged) { staged.time = time; });
}

} // namespace

Result<Edit> stageEvents(const TakeView& view, const std::vector<Event>& events) {
    RETURN_IF_FAILED(checkOpen(view));
    Edit added;
    for (const Event& event : events)
        added.events[event.id].emplace(event).uid = 0;
    RETURN_IF_FAILED(checkEdit(view.scenario, added));
    TakeView after = view;
    for (const auto& [id, event] : added.events) {
        after.scenario.events.set(id, *event);
        after.take->staged.set(id, *event);
    }
    const Timetable before(view.scenario, &*view.take);
    const Timetable times(after.scenario, &*after.take);
    for (const Event& event : events) {
        RETURN_IF_FAILED(checkFree(after, times, event.id));
        for (const EventId& follower :
             pastFollowers(view.scenario.events, before, event, latestTime))
            RETURN_IF_FAILED(checkFree(view, before, follower));
        if (view.scenario.events.contains(event.id))
            RETURN_IF_FAILED(checkFree(view, before, event.id));
    }
    return changeTake(view.stored, view.take->name,
                      [&](Take& take) { take.staged = after.take->staged; });
}

Result<Edit> retimeEvents(const TakeView& view, const std::map<EventId, Time>& times) {
    RETURN_IF_FAILED(checkOpen(view));
    const Timetable present(view.scenario, &*view.take);
    for (const auto& [id, time] : times) {
        RETURN_IF_FAILED(checkFree(view, present, id));
        if (const Event& event = view.scenario.events.at(id);
            !event.enabled || findFault(event, view.scenario.lattice()))
            return fail(
                Text::tr("%1 is disabled or faulty in this take's plan, so it cannot be fired.")
                    .arg(toText(id)));
        if (!view.take->parent.isEmpty() && time <= view.take->branchTime)
            return failAt(toText(id), {sharedPastMessage(*view.take)});
    }
    return changeTake(view.stored, view.take->name, [&](Take& take) {
        for (const auto& [id, time] : times)
            retimeIn(take, view, present, view.scenario.events.at(id),
                     std::clamp(time, Time::zero(), latestTime));
    });
}

std::function<Edit(Time)> shiftInTake(const TakeView& view, const EventIds& ids) {
    const Timetable times(view.scenario, view.takeOrNull());
    // What a branch has from its parent stays where it is, and so does what follows another.
    const Time earliest = view.take->parent.isEmpty()
                              ? Time::zero()
                              : view.take->branchTime + std::chrono::milliseconds(1);
    std::map<EventId, Time> moved;
    Time least = -latestTime;
    const EventIds leaders = leadersOf(view.scenario.events, ids);
    for (const EventId& id : ids) {
        const Event& event = view.scenario.events.at(id);
        const bool follows =
            !event.held && !view.take->retimings.contains(id) && !leaders.contains(id);
        if (!follows && event.enabled && !times.hasHappenedBy(id, earliest - tick))
            least = std::max(least, earliest - (moved[id] = times.of(id)));
    }
    return [view, moved, least](Time shift) {
        std::map<EventId, Time> shifted = moved;
        for (auto& [id, time] : shifted)
            time += std::max(shift, least);
        return retimeEvents(view, shifted).value_or(Edit());
    };
}

Result<Edit> cancelEvents(const TakeView& view, const EventIds& ids, Time now) {
    RETURN_IF_FAILED(checkOpen(view));
    const Timetable present(view.scenario, &*view.take);
    for (const EventId& id : ids)
        if (!isUnderWay(present.entryOf(id), now))
            RETURN_IF_FAILED(checkFree(view, present, id));
    return changeTake(view.stored, view.take->name, [&](Take& take) {
        for (const EventId& id : ids) {
            if (isUnderWay(present.entryOf(id), now))
                take.stops[id] = now;
            else
                take.retimings[id] = {differsFrom(*view.take, present, id, now), std::nullopt};
        }
    });
}

} // namespace terrastage
