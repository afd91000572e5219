#pragma once

#include "core/terrain/base/BaseGround.h"

namespace terrastage {

/// The share of the sky that level ground is taken to see, so that ridges can see more.
constexpr float levelOpenness = 0.9F;

/// What the latitude suggests of the plants.
struct Climate {
    explicit Climate(double latitude);

    float treelineM;
    float wetness; ///< 0 in temperate country.
};

/// The whole base ground on one grid of bounded size, with what follows from its large forms.
struct Overview {
    Overview(const std::shared_ptr<const BaseGround>& base, double latitude);

    Climate climate;

    Window window;
    double cellM = 0;
    Grid<float> heightsM;

    /// Positive in hollows and valleys, negative on spurs and ridges; mostly within -1 to 1.
    Grid<float> hollowness;

    /// The share of the sky that the ground sees.
    Grid<std::uint8_t> openness;
};

/// The share of the sun's disc that each sample sees past the hills.
Grid<std::uint8_t> castShadows(const Grid<float>& heightsM, double cellM, const Vec3& toSun);

} // namespace terrastage
