#pragma once

#include "core/actors/Play.h"
#include "core/scenario/Scenario.h"

namespace terrastage {

/// Adds a life for each entity that other simulators reported in a take, which may be null.
void addVisitors(Play& play, const Scenario& scenario, const Take* take);

} // namespace terrastage
