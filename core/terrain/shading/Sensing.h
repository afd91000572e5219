#pragma once

#include "core/terrain/shading/Daylight.h"
#include "core/terrain/shading/Page.h"

namespace terrastage {

// What each look makes of a surface.

/// What a thermal camera knows of a surface, beyond its colour.
struct ThermalTraits {
    double densityKgM3 = 1600;
    double emissivity = 0.93;
};

constexpr ThermalTraits waterTraits{1000, 0.98};

/// From sRGB and a grain code to what `shownIn` needs. The code stays, and blends stay meaningful.
Eigen::Array4f coverIn(Look look, const Eigen::Array4f& visible, const ThermalTraits& traits);

/// How much light reaches a spot, as shares of the sun's and the sky's.
struct Exposure {
    float sun = 0;
    float sky = 0;
};

/// A page's texel holds the apparent temperature less the air's, as the sum of these times its
/// channels, less 16 K. So it can be filtered, and is good to an eighth of a kelvin. scene.glsl has
/// the same.
inline const Eigen::Array3f kelvinsOfChannels(32, 200, -50);

inline float warmingOfTexel(const Eigen::Array4f& texel) {
    return (texel.head<3>() * kelvinsOfChannels).sum() - 16;
}

Eigen::Array4f infraredTexel(const Eigen::Array4f& cover, const Exposure& exposure, float blastK,
                             const InfraredLight& light);

/// The colour on the screen, then the grain code. `blastK` is the heat that explosions have left.
[[gnu::always_inline]] inline Eigen::Array4f shownIn(const Daylight& light,
                                                     const Eigen::Array4f& cover,
                                                     const Exposure& exposure, float blastK = 0) {
    if (light.infrared)
        return infraredTexel(cover, exposure, blastK, *light.infrared);
    const Eigen::Array4f sun(light.sun[0], light.sun[1], light.sun[2], 0);
    const Eigen::Array4f sky(light.sky[0], light.sky[1], light.sky[2], 0);
    return toDisplay<Eigen::Array4f>(cover.square() * (sun * exposure.sun + sky * exposure.sky)) +
           cover * Eigen::Array4f(0, 0, 0, 1);
}

/// Pages are baked with their heat, so it falls in steps.
inline Time coolingStepOf(Time time) {
    return time - time % std::chrono::seconds(2);
}
constexpr Time coolingTime = std::chrono::hours(1);

/// Kelvins above the surroundings, on a page's texels.
Grid<float> blastHeatOn(const PageKey& key, const Ground& ground);

} // namespace terrastage
