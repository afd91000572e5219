#pragma once

#include "core/mesh/Camera.h"
#include "core/mesh/Mesh.h"
#include "core/mesh/PageSelection.h"
#include "core/scenery/Posing.h"

namespace terrastage {

struct GatherRequest {
    Time time{};
    View view;
    const Mesh* mesh = nullptr;  ///< For things to stand on, in place of the ground itself.
    PageReader* pages = nullptr; ///< For the shadows that things stand in.
    /// Otherwise only those that the eye may be in are closed at both ends.
    bool capsAllShadows = false;
    bool isFine = false; ///< Then buildings show from farther off, and so do their windows.
    bool splatsSmallActors = false; ///< For a sensor, which then sees them at any size.
};

/// What a view sees, or sees the shadow of, the largest first.
std::vector<SceneObject> gatherThings(const Scenery& scenery, GroundReader& ground,
                                      const GatherRequest& request);

} // namespace terrastage
