#pragma once

#include "core/geography/Earth.h"
#include "core/terrain/GroundReader.h"

namespace terrastage {

/// A straight line in the air. Over the map it bends upward, as the Earth falls away.
struct Ray {
    Vec3 origin;
    Vec3 direction; ///< A unit vector.

    Vec3 at(double distanceM) const { return pointSeenAt(origin, direction * distanceM); }
};

/// Where a ray first comes down on the terrain, within `reachM`.
std::optional<Vec3> castRay(GroundReader& ground, const Ray& ray, double reachM = 1e7);

} // namespace terrastage
