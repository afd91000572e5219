#pragma once

#include "core/world/World.h"

namespace terrastage {

/// Makes a scenario's takes into the records that a file holds. Those still open are closed, unless
/// it is shared and they may be going on elsewhere. Each closed one gains its outcome, for which
/// its actors are simulated to the end, going on from whichever of `lenders` is of that take.
Result<Scenario> withTakesSealed(Scenario stored, std::span<const WorldPointer> lenders,
                                 const Progress& progress);

} // namespace terrastage
