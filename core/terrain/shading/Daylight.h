#pragma once

#include "core/terrain/shading/HeatBalance.h"

namespace terrastage {

/// What kind of camera sees the scene.
enum class Look {
    Visible,
    Night, ///< An image intensifier.
    Lwir,
    Mwir,
};

constexpr bool isInfrared(Look look) {
    return look >= Look::Lwir;
}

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
    /// For those looks, in which the light above counts for nothing.
    std::optional<InfraredLight> infrared;
};

/// From linear light to what a screen shows. The shoulder keeps snow from clipping. scene.glsl has
/// the same curve.
template <class Array>
[[gnu::always_inline]] inline Array toDisplay(const Array& light) {
    return (light / (1 + 0.55F * light.square()).sqrt()).sqrt();
}

} // namespace terrastage
