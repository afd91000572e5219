#pragma once

#include "core/world/World.h"

namespace terrastage {

/// The earth moved from one ground to another on the same base.
struct CutAndFill {
    double cutM3 = 0;
    double fillM3 = 0;
    double deepestCutM = 0;
    double highestFillM = 0;
    Box2 bounds; ///< Of all that differs; empty where nothing does.
};

Result<CutAndFill> measureCutAndFill(const Ground& before, const Ground& after,
                                     const Progress& progress = {});

/// How far one change raised a spot.
double riseAt(const World& world, const Change& change, const Vec2& place);

constexpr Texel cutColour{226, 62, 48, 255};
constexpr Texel fillColour{52, 128, 232, 255};

/// The same within a box, in those colours: the stronger, the nearer to `fullScaleM`.
Raster<Texel> paintCutAndFill(const Ground& before, const Ground& after, const Box2& box,
                              double fullScaleM);

} // namespace terrastage
