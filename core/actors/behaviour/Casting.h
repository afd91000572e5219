#pragma once

#include "core/actors/behaviour/Situation.h"

namespace terrastage {

/// A life for each sound actor and prop, as it stands at time 0.
std::vector<Life> livesOf(const Scenario& scenario);

/// Fills a situation with its actors, in their sides and convoys and with their rules and drives,
/// and with its zones. It then refers to the lives and the take.
void castActors(std::span<Life> lives, const Take* take, Situation& situation);

} // namespace terrastage
