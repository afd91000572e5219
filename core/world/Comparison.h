#pragma once

#include "core/world/CutAndFill.h"

namespace terrastage {

/// One actor in two takes at one time.
struct ActorComparison {
    /// Null in a take that does not have it then.
    std::array<const ActorRecord*, 2> records{};
    std::optional<double> apartM = {};

    const Entity& entity() const { return (records[0] ? records[0] : records[1])->entity; }
};

/// Two takes of one scenario, or a take and its plan, on one clock. It refers to both worlds.
struct Comparison {
    Time time{};
    /// Of the first event or input that differs.
    std::optional<Time> firstDifference = {};
    CutAndFill moved = {}; ///< From the first's ground to the second's.
    /// In the order of their ids. An actor is the same in both even if the plan has renamed it.
    std::vector<ActorComparison> actors = {};
};

Result<Comparison> compareWorlds(const World& first, const World& second, Time time,
                                 const Progress& progress = {});
std::optional<Time> firstDifferenceOf(const World& first, const World& second);
std::vector<ActorComparison> compareActors(const World& first, const World& second, Time time);

/// When an actor is first elsewhere in one take than in the other, or differently damaged.
std::optional<Time> firstDifferenceOf(const ActorRecord& first, const ActorRecord& second);

/// Destroyed as soon as it is, which is a step before its track says so.
Activity activityOf(const ActorRecord& record, Time time);
/// For people, with its damage.
QString describeState(const ActorRecord* record, Time time);
/// The name of a world's take, or a word for the plan.
QString titleOf(const World& world);

} // namespace terrastage
