#pragma once

#include "core/world/Lookout.h"

namespace terrastage {

/// The top edge of something narrow that hides all below and behind it.
struct Wall {
    Vec3 from;
    Vec3 to;
    double ignoredWithinM = 0; ///< Of the eye.
};

/// What a grid of heights would miss in an area: buildings, solid props, hedges, smoke, berms,
/// embankments, and the rims of the craters that look largest from the eye.
std::vector<Wall> wallsIn(const Box2& area, const Vec3& eye, Lookout& lookout);

} // namespace terrastage
