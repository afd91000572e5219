#pragma once

#include "core/terrain/materials/Rasters.h"

namespace terrastage {

// Tiling textures. What stands out in them is lit from one of 16 points of the compass.

int sunSectorOf(const Vec3& toSun);

/// The brightness of grass, of stones and of trees, around a half; then how dense a wood must be
/// for the tree there to stand.
Grid<Texel> grainTexels(int sunSector);

/// The east and north parts of the waves' normal, then clouds, and their finer billows.
const Grid<Texel>& weatherTexels();

} // namespace terrastage
