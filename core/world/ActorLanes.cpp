#include "core/world/ActorLanes.h"

namespace terrastage {

namespace {

using State = ActorLane::State;

State stateOf(const ActorRecord& record, Time time) {
    if (!record.isPresentAt(time))
        return State::Absent;
    const ActorPose pose = record.track.at(time);
    if (record.damageAt(time) >= 1)
        return State::Destroyed;
    if (pose.activity == Activity::Moving ||
        (pose.activity == Activity::Driven && pose.speedMps > 0))
        return State::Moving;
    // One that waits for its start has not been stopped by anything.
    const bool rests = pose.activity == Activity::Idle || pose.activity == Activity::Arrived ||
                       time < record.entity.start;
    return rests ? State::Resting : State::Halted;
}

void addState(ActorLane& lane, Time time, State state) {
    if (!lane.states.empty() && lane.states.back().first == time)
        lane.states.pop_back();
    if (lane.states.empty() || lane.states.back().second != state)
        lane.states.emplace_back(time, state);
}

ActorLane laneOf(const ActorRecord& record) {
    ActorLane lane{titleOf(record.entity), record.entity.side, {record.entity.id}};
    std::vector<Time> times{Time::zero(), record.entity.start};
    std::optional<std::pair<Activity, bool>> last;
    for (const auto& [time, pose] : record.track.samples())
        if (const std::pair now(pose.activity, pose.speedMps > 0); std::exchange(last, now) != now)
            times.push_back(time);
    for (const ShockHit& hit : record.hits)
        times.push_back(hit.time);
    for (const Sighting& sighting : record.sightings)
        times.insert(times.end(), {sighting.time, sighting.end});
    for (const auto& change : record.presence)
        times.push_back(change.first);
    std::ranges::sort(times);
    for (const Time time : times)
        addState(lane, time, stateOf(record, time));
    std::ranges::copy_if(record.journal, std::back_inserter(lane.marks), [](const Note& note) {
        return note.topic != Note::Topic::Other && note.topic != Note::Topic::Routine;
    });
    return lane;
}

void gather(ActorLane& group) {
    std::vector<std::tuple<Time, std::size_t, State>> changes;
    for (std::size_t index = 0; index < group.members.size(); ++index) {
        const ActorLane& member = group.members[index];
        group.actors.push_back(member.actors.front());
        for (const auto& [time, state] : member.states)
            changes.emplace_back(time, index, state);
        for (Note note : member.marks) {
            note.text = Text::tr("%1: %2").arg(member.title, note.text);
            group.marks.push_back(std::move(note));
        }
    }
    std::ranges::sort(changes);
    std::ranges::stable_sort(group.marks, {}, &Note::time);
    std::vector<State> states(group.members.size(), State::Absent);
    std::map<State, std::size_t> counts{{State::Absent, states.size()}};
    for (const auto& [time, index, state] : changes) {
        if (const State old = std::exchange(states[index], state); --counts[old] == 0)
            counts.erase(old);
        ++counts[state];
        addState(group, time, counts.rbegin()->first);
    }
}

} // namespace

std::vector<ActorLane> lanesOf(const ActorResults& results) {
    std::map<std::tuple<QString, QString, EntityId>, ActorLane> lanes;
    for (const ActorRecord& record : results.records) {
        const Entity& entity = record.entity;
        if (entity.role != Role::Actor)
            continue;
        if (entity.group.isEmpty())
            lanes.emplace(std::tuple(entity.side.toLower(), titleOf(entity).toLower(), entity.id),
                          laneOf(record));
        else
            lanes
                .try_emplace({entity.side.toLower(), entity.group.toLower(), {}},
                             ActorLane{entity.group, entity.side, {}})
                .first->second.members.push_back(laneOf(record));
    }
    std::vector<ActorLane> all;
    for (auto& [name, lane] : lanes) {
        if (!lane.members.empty())
            gather(lane);
        all.push_back(std::move(lane));
    }
    return all;
}

QString titleOf(ActorLane::State state) {
    return std::array{Text::tr("Not there"), Text::tr("Destroyed"), Text::tr("At rest"),
                      Text::tr("Halted"), Text::tr("Moving")}
        .at(static_cast<std::size_t>(state));
}

} // namespace terrastage
