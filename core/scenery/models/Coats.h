#pragma once

#include "core/scenario/Model.h"

namespace terrastage {

constexpr int coatTexels = 256;

/// Within which it repeats.
float coatSideM(Coat coat);

/// Half of what a facet's colour is multiplied by, from the bottom row up.
Grid<Texel> coatTexture(Coat coat);

} // namespace terrastage
