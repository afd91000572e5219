#pragma once

#include "core/basics/Maths.h"

namespace terrastage {

/// What kind of camera sees the scene.
enum class Look {
    Visible,
    Night,   ///< An image intensifier, whose gain suits any hour.
    Thermal, ///< White is hot.
};

/// The light of one moment, in linear colour.
struct Daylight {
    /// A low sun shines through more air, which reddens it; after it has set, a blue dusk is left.
    explicit Daylight(const Vec3& direction, Look seenBy = Look::Visible);

    Look look;

    Vec3 toSun; ///< For the night look after sunset, to the moon.
    Eigen::Array3f sun;
    Eigen::Array3f sky;     ///< What the whole sky sheds on level ground.
    Eigen::Array3f horizon; ///< What the sky looks like there, and overhead.
    Eigen::Array3f zenith;
};

/// From linear light to what a screen shows. The shoulder keeps snow from clipping. scene.glsl has
/// the same curve.
template <class Array>
[[gnu::always_inline]] inline Array toDisplay(const Array& light) {
    return (light / (1 + 0.55F * light.square()).sqrt()).sqrt();
}

} // namespace terrastage
