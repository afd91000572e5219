#pragma once

#include "core/basics/Maths.h"
#include "core/geography/Weather.h"

namespace terrastage {

/// What kind of camera sees the scene.
enum class Look {
    Visible,
    Night,   ///< An image intensifier, whose gain suits any hour.
    Thermal, ///< White is hot.
};

/// What decides the light of one moment.
struct Sky {
    Vec3 toSun = Vec3::UnitZ();
    Vec3 toMoon = -Vec3::UnitZ();
    Air air = {};

    /// With the sun and the moon moved to the nearest of steps this wide, and the weather in steps
    /// too small to see.
    Sky stepped(double stepDegrees) const;
};

/// The light of one moment, in linear colour, as a camera that adapts to it would record it.
struct Daylight {
    explicit Daylight(const Sky& above, Look seenBy = Look::Visible);

    /// Of all that lights the ground.
    Hash hash() const;

    Look look;
    Vec3 toSun; ///< After sunset, to the moon.
    Eigen::Array3f sun;
    Eigen::Array3f sky; ///< What the whole sky sheds on level ground.
    // What the sky looks like on the horizon, ten degrees above it, and overhead.
    Eigen::Array3f horizon;
    Eigen::Array3f band;
    Eigen::Array3f zenith;
    Eigen::Array3f glow = Eigen::Array3f::Zero(); ///< Added low in the sky, toward the sun.
    float wetness = 0;                            ///< Of the ground, from 0 to 1.
    float darkness = 0;                           ///< 1 when the stars show.
    float lamps = 0;                              ///< The share of windows that are lit.
};

/// From linear light to what a screen shows. The shoulder keeps snow from clipping. scene.glsl has
/// the same curve.
template <class Array>
[[gnu::always_inline]] inline Array toDisplay(const Array& light) {
    return (light / (1 + 0.55F * light.square()).sqrt()).sqrt();
}

} // namespace terrastage
