#pragma once

#include "core/basics/Grid.h"
#include "core/effects/fluid/Volume.h"
#include "core/terrain/materials/Rasters.h"

namespace terrastage {

// Each is made once, and shared by all renderers.

/// Puff's soft pictures, four across and two up: the surface's slope in red and green, how open it
/// is to the sky in blue, and its thickness in alpha.
const Grid<Texel>& softPuffTexels();

/// Four cartoon puffs, two by two, in greys that a smoke's colour multiplies.
const Grid<Texel>& cartoonPuffTexels();

/// Heaped spheres that tile: the outward normal, then the height.
const Volume<Texel>& billowTexels();

/// Round the shock wave across, and outward up: its bright front and the wake behind that, on land
/// in red and green, and at sea in blue and alpha.
const Grid<Texel>& shockRingTexels();

} // namespace terrastage
