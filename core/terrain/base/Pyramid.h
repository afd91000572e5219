#pragma once

#include "core/basics/Progress.h"
#include "core/terrain/base/Tile.h"

namespace terrastage {

/// Serves a grid in memory as tiles of every level, with their error bounds.
Result<std::unique_ptr<TileSource>> buildPyramid(Grid<float> heightsM, const Lattice& lattice,
                                                 const Progress& progress);

} // namespace terrastage
