#pragma once

#include "core/terrain/GroundReader.h"

namespace terrastage {

struct Ray {
    Vec3 origin;
    Vec3 direction; ///< A unit vector.

    Vec3 at(double distanceM) const { return origin + direction * distanceM; }
};

/// Where a ray first comes down on the terrain, within `reachM`.
std::optional<Vec3> castRay(GroundReader& ground, const Ray& ray, double reachM = 1e7);

} // namespace terrastage
