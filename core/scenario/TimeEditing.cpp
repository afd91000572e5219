#include "core/scenario/TimeEditing.h"

#include "core/scenario/Chaining.h"

namespace terrastage {

namespace {

/// Those of a plan in which each event starts where `target` says, whatever it comes after.
Timetable timesWith(const Scenario& scenario, const std::vector<Scheduled>& schedule,
                    const std::function<Time(Time)>& target) {
    const Timetable before(scenario);
    Scenario moved = scenario;
    for (const Scheduled& entry : schedule) {
        Event event = *entry.event;
        event.after.clear();
        event.held = entry.isOnCall;
        event.time =
            target(entry.time) -
            (before.entryOf(event.phase).event ? target(before.anchorOf(event)) : Time::zero());
        moved.events.set(event.id, event);
    }
    return Timetable(moved);
}

bool isTimeOfClock(Verb verb) {
    return verb == Verb::TimeComes || verb == Verb::IsAfter || verb == Verb::IsBefore;
}

/// Calls `move(time, title)` for each time in a scenario that is not an event's.
void moveOtherTimes(Scenario& scenario, const std::function<void(Time&, const QString&)>& move) {
    for (const Entities all = scenario.entities; const auto& [id, entity] : all) {
        Time start = entity.start;
        if (entity.role == Role::Actor)
            move(start, titleOf(entity));
        if (start != entity.start)
            scenario.entities.change(id, [start](Entity& actor) { actor.start = start; });
    }
    for (NamedCamera& camera : scenario.cameras) {
        if (camera.keys.size() < 2)
            continue;
        for (CameraKey key : std::exchange(camera.keys, {})) {
            move(key.time, camera.name);
            if (!camera.keys.empty()) // the two ends of removed time meet
                key.time = std::max(key.time, camera.keys.back().time + tick);
            camera.setKey(key);
        }
    }
    for (WeatherKey key : std::exchange(scenario.weather, {})) {
        move(key.time, {});
        scenario.weather = withKey(std::move(scenario.weather), key);
    }
    for (Bookmark& bookmark : scenario.bookmarks)
        move(bookmark.time, {});
    for (Rule& rule : scenario.rules)
        Rule::forEachClause(rule, [&](Clause& clause) {
            if (!isTimeOfClock(clause.verb) || !(std::abs(clause.amount) <= toSeconds(latestTime)))
                return;
            Time time = fromSeconds(clause.amount);
            move(time, toText(rule.id));
            clause.amount = time == fromSeconds(clause.amount) ? clause.amount : toSeconds(time);
        });
}

} // namespace

Edit startEventsAt(const Scenario& scenario, const std::map<EventId, Time>& starts) {
    const Timetable times(scenario, starts);
    Edit edit;
    for (const auto& [id, start] : starts)
        edit.put(startingAt(scenario.events.at(id), start, times));
    return edit;
}

Edit spaceEvenly(const Scenario& scenario, const EventIds& ids) {
    const std::vector<Scheduled> ordered =
        inTimeOrder(outermostOf(scenario.events, ids), Timetable(scenario));
    std::map<EventId, Time> starts;
    for (std::int64_t index = 0; index < std::ssize(ordered) && ordered.size() > 2; ++index)
        starts[ordered[index].event->id] =
            ordered.front().time +
            (ordered.back().time - ordered.front().time) * index / (std::ssize(ordered) - 1);
    return startEventsAt(scenario, starts);
}

Edit stretchGroup(const Scenario& scenario, const EventId& id, Time length) {
    Edit edit;
    if (Event group = scenario.events.at(id); group.type == EventType::Barrage) {
        group.barrage.duration = std::clamp(length, Time::zero(), latestTime);
        edit.put(group);
        return edit;
    }
    const Time present = Timetable(scenario).entryOf(id).length;
    if (present == Time::zero() || length <= Time::zero())
        return edit;
    const auto scale = [factor = toSeconds(length) / toSeconds(present)](Time& time) {
        time = fromSeconds(std::min(toSeconds(time) * factor, toSeconds(latestTime)));
    };
    for (const EventId& inside : withMembers(scenario.events, {id})) {
        if (inside == id)
            continue;
        Event member = scenario.events.at(inside);
        scale(ownTimeOf(member));
        if (member.type == EventType::Barrage)
            scale(member.barrage.duration);
        edit.put(member);
    }
    return edit;
}

Result<Edit> insertTime(const Scenario& scenario, Time at, Time length) {
    const bool removes = length < Time::zero();
    const auto target = [&](Time time) {
        return time < at ? time : std::clamp(time + length, at, latestTime);
    };
    std::optional<std::pair<Time, QString>> obstacle;
    const auto move = [&](Time& time, const QString& title) {
        if (removes && !title.isEmpty() && time > at && time < at - length &&
            (!obstacle || time < obstacle->first))
            obstacle = {time, title};
        time = target(time);
    };

    Scenario result = scenario;
    moveOtherTimes(result, move);
    const std::vector<Scheduled> schedule = makeSchedule(scenario, nullptr);
    const Timetable times = timesWith(scenario, schedule, target);
    const Timetable before(scenario);
    for (const Scheduled& entry : schedule) {
        Time start = entry.time;
        Event event = *entry.event;
        move(start, entry.isOnCall ? QString() : titleOf(event));
        const Time shift = start - entry.time - (times.anchorOf(event) - before.anchorOf(event));
        if (shift == Time::zero())
            continue;
        ownTimeOf(event) = std::max(Time::zero(), ownTimeOf(event) + shift);
        result.events.set(event.id, event);
    }
    if (obstacle)
        return fail(Text::tr("%1 starts at %2, so at most %3 can be removed here.")
                        .arg(obstacle->second, formatClock(obstacle->first),
                             formatClock(obstacle->first - at)));
    return differenceOf(scenario, result);
}

} // namespace terrastage
