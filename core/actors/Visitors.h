#pragma once

#include "core/actors/ActorResults.h"
#include "core/scenario/Scenario.h"

namespace terrastage {

/// Adds a record for each entity that other simulators reported in a take, which may be null.
void addVisitors(ActorResults& results, const Scenario& scenario, const Take* take);

} // namespace terrastage
