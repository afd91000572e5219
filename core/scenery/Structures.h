#pragma once

#include "core/scenery/Gathering.h"

namespace terrastage {

/// Adds the buildings and bridges that a view sees, or sees the shadow of.
void gatherStructures(const Scenery& scenery, GroundReader& ground, const GatherRequest& request,
                      std::vector<SceneObject>& things);

} // namespace terrastage
