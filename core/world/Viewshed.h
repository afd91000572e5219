#pragma once

#include "core/world/Lookout.h"

namespace terrastage {

struct ViewshedQuestion {
    Vec3 eye = Vec3::Zero();
    double targetM = 1.7; ///< Above the ground.
    double rangeM = HUGE_VAL;

    bool operator==(const ViewshedQuestion&) const = default;
};

/// Of a grid's samples, those that lie within the range.
struct Viewshed {
    Eigen::Vector2i first = Eigen::Vector2i::Zero();
    Grid<std::uint8_t> isSeen;
};

/// What an eye can see, by the rules of Sight.h. It casts a ray to each sample of the grid's rim
/// (Franklin and Ray's R2). Things smaller than a cell are walls that each ray meets exactly.
Result<Viewshed> computeViewshed(const World& world, Time time, const ViewshedQuestion& question,
                                 const Lattice& grid, const Progress& progress = {});

/// As an overlay that is centred on the eye, whose range must be finite. `field` gives the bearing
/// and the width, in degrees, of the part that is looked at.
Result<Raster<Texel>> paintViewshed(const World& world, Time time, const ViewshedQuestion& question,
                                    const Vec2& field = {0, 360}, const Progress& progress = {});

} // namespace terrastage
