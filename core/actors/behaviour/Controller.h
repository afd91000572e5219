#pragma once

#include "core/actors/behaviour/Situation.h"

namespace terrastage {

// The controller turns stimuli into orders: by rules, by its group's orders, and by planning on the
// ground as the actor knows it.

void followRules(Actor& actor, Situation& situation);
void obeyGroupOrder(Actor& actor, const Clause& order, Situation& situation);

/// Fills the orders' legs.
void plan(Actor& actor, Situation& situation);
/// One of these changes that makes the rest of its way impassable, or null.
const Change* findInWay(const Actor& actor, std::span<const Change* const> changes,
                        Situation& situation);

} // namespace terrastage
