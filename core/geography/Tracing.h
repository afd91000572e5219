#pragma once

#include "core/basics/Grid.h"
#include "core/geography/Shape.h"

namespace terrastage {

/// The area where a field is positive, with an outline that runs between the samples.
Shape traceField(const Grid<float>& field, const Vec2& firstSample, double spacingM);

} // namespace terrastage
