#pragma once

#include "core/terrain/materials/MaterialMap.h"

namespace terrastage {

struct CraterSize {
    double radiusM = 0;
    double depthM = 0;
};

/// The same on every machine, unlike std::cbrt.
double cubeRoot(double value);

/// Cube-root scaling for a charge on the surface: see docs/methods.md.
CraterSize craterOfYield(double yieldKg, double hardness);

/// The mean over the ground that the charge would dig in soil, so that craters change size smoothly
/// across a border.
double hardnessAround(const MaterialMap& materials, const Vec2& place, double yieldKg);

} // namespace terrastage
