#pragma once

#include "core/mesh/Camera.h"
#include "core/scenery/Scenery.h"

namespace terrastage {

/// A stretch of the marks that one vehicle's wheels or tracks have left.
struct RutRun {
    struct Step {
        Vec2 place; ///< Midway between the two ruts.
        Vec2 heading;
        float alongM;
        float depthM; ///< 0 where there are none.
        bool isOnGrass;
    };

    float halfGaugeM;
    float halfWidthM; ///< Of each rut.
    std::vector<Step> steps = {};
};

/// Those that a view can make out, from the actors' paths up to a time. Ground that has since been
/// dug has none.
std::vector<RutRun> gatherRuts(const Scenery& scenery, GroundReader& ground, const View& view,
                               Time time);

} // namespace terrastage
