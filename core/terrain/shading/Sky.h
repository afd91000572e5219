#pragma once

#include "core/geography/Weather.h"

namespace terrastage {

/// What decides the light and the warmth of one moment.
struct Sky {
    Vec3 toSun = Vec3::UnitZ();
    Vec3 toMoon = -Vec3::UnitZ();
    Air air = {};
    Vec3 toPole = Vec3::UnitY(); ///< The northern one, round which the sun turns.
    double windMps = 3;

    /// With the sun and the moon moved to the nearest of steps this wide, and the weather in steps
    /// too small to see.
    Sky stepped(double stepDegrees) const;
};

} // namespace terrastage
