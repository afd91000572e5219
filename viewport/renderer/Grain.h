#pragma once

#include "core/terrain/materials/Rasters.h"

namespace terrastage {

// Tiling textures, made once: see grain.glsl and terrain.frag for their channels.
const Grid<Texel>& grainTexels();
const Grid<Texel>& canopyTexels();

} // namespace terrastage
