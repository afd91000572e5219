#pragma once

#include "core/actors/ActorResults.h"

namespace terrastage {

/// What an actor, or a group, did along the timeline.
struct ActorLane {
    /// In rising order of what a group shows when its members differ.
    enum class State { Absent, Destroyed, Resting, Halted, Moving };

    QString title;
    QString side;
    std::vector<EntityId> actors;
    /// From each time to the next.
    std::vector<std::pair<Time, State>> states = {};
    /// Its sightings, radio calls and hits, in time order.
    std::vector<Note> marks = {};
    /// For a group.
    std::vector<ActorLane> members = {};
};

/// One for each group and each actor in none, by side and then by name.
std::vector<ActorLane> lanesOf(const ActorResults& results);
QString titleOf(ActorLane::State state);

} // namespace terrastage
