#pragma once

#include "core/basics/Grid.h"
#include "core/geography/Shape.h"

namespace terrastage {

/// The share of each pixel that a shape covers, for square pixels of side `pixelM` whose first is
/// centred on `firstCentre`. Exact along a row, and sampled four times across it.
Grid<float> coverageOf(const Shape& shape, const Vec2& firstCentre, double pixelM, int width,
                       int height);

} // namespace terrastage
