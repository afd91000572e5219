#pragma once

#include "core/basics/Maths.h"

namespace terrastage {

/// The unit vector of a bearing, rounded so that C libraries' differences do not reach the actors.
inline Vec2 directionOfBearing(double bearingDegrees) {
    const double angle = radians(bearingDegrees);
    return (Vec2(std::sin(angle), std::cos(angle)) * 0x1p20).array().round() * 0x1p-20;
}

inline double bearingOf(const Vec2& direction) {
    return std::fmod(degrees(std::atan2(direction.x(), direction.y())) + 360, 360);
}

inline Vec2 rightOf(const Vec2& direction) {
    return {direction.y(), -direction.x()};
}

} // namespace terrastage
