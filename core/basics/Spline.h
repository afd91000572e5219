#pragma once

#include "core/basics/Maths.h"
#include "core/basics/Time.h"

#include <algorithm>
#include <span>

namespace terrastage {

struct Knot {
    Time time{};
    Vec3 value = Vec3::Zero();
};

/// A cubic through knots whose times rise. It keeps a steady speed steady, does not overshoot a
/// stop, and waits before the first knot and after the last.
Vec3 splineAt(std::span<const Knot> knots, Time time);

} // namespace terrastage
