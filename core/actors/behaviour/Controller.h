#pragma once

#include "core/actors/behaviour/StepContext.h"

namespace terrastage {

// The controller turns stimuli into orders: by rules, by its group's orders, and by planning on the
// ground as the actor knows it.

void followRules(Actor& actor, StepContext& context);
void obeyGroupOrder(Actor& actor, const Clause& order, StepContext& context);

/// Fills the orders' legs.
void plan(Actor& actor, StepContext& context);
/// Plans if it must. The search can wait until the actor starts, or learns of a change.
void planOrDefer(Actor& actor, StepContext& context);
/// Call before anything that would alter the result of a deferred search.
void finishDeferredPlan(Actor& actor, StepContext& context);
/// One of these changes that makes the rest of its way impassable, or null.
const Change* findInWay(const Actor& actor, std::span<const Change* const> changes,
                        StepContext& context);

} // namespace terrastage
