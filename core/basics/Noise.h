#pragma once

#include "core/basics/Hash.h"
#include "core/basics/Maths.h"

namespace terrastage {

/// Smooth gradient noise, about -1 to 1, with features a unit across. A `period` makes it tile.
double noise(Hash seed, const Vec2& place, int period = 0);

/// Octaves of noise, each twice as fine and `gain` times as strong as the last; about -1 to 1.
double fractalNoise(Hash seed, const Vec2& place, int octaves, double gain = 0.5, int period = 0);

} // namespace terrastage
