#pragma once

#include "core/actors/behaviour/StepContext.h"

namespace terrastage {

// Keeps actors off each other, off wrecks and off visitors. Routes are planned as if none of those
// were there, and these functions bend and pace the next few seconds of them.

/// Once a second, lists each actor's nearest neighbours.
void takeCensus(StepContext& context);

/// Follows what is going its way, gives way to what crosses, and steers round what stands, crawls
/// or comes toward it. It may add a detour to the actor's legs. `leader` is the one that it keeps
/// convoy with, or null.
double speedInTrafficMps(Actor& actor, const Actor* leader, double cruiseMps, StepContext& context);

/// The neighbour that a step to this place would run into.
std::optional<ActorIndex> findCollision(const Actor& actor, const Vec2& place,
                                        const StepContext& context);

/// For each step at which traffic holds it up. After a while it squeezes past, so that no two
/// actors wait for each other for ever.
void waitFor(ActorIndex obstacle, Actor& actor, const Actor* leader, StepContext& context);

/// Gives the place that far along the legs, and the leg that it is on.
std::pair<Vec2, std::size_t> alongLegs(const Orders& orders, Vec2 place, double distanceM);

} // namespace terrastage
