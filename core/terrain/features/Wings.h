#pragma once

#include "core/geography/Shape.h"

namespace terrastage {

/// The rectangles that an L, a T or a courtyard is made of, the largest first. They lie along the
/// axes, may overlap, and may leave corners bare. Empty where one roof suits it better.
std::vector<Box2> wingsOf(const Shape& outline);

} // namespace terrastage
