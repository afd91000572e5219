#pragma once

#include "core/basics/Grid.h"
#include "core/effects/cloud/CloudFrame.h"
#include "core/terrain/materials/Rasters.h"

namespace terrastage {

/// A cloud's frame with its light baked in. Places are in cells, from the grid's corner.
struct LitCloud {
    static constexpr int shadowSide = 64;
    static constexpr int voxelCount = CloudFlow::side * CloudFlow::side * CloudFlow::layers;

    LitCloud(const CloudFrame& frame, const Vec3& toSun);

    /// From a place to the shadow's texture coordinates, in x and y.
    static Eigen::Affine3d shadowFromGrid(const Vec3& toSun);

    /// The distance as CloudFrame has it, the shares of the sun and of the sky that arrive, and the
    /// heat.
    std::vector<Texel> voxels;
    Grid<std::uint8_t> shadow; ///< As the sun sees it.
    Eigen::AlignedBox3d bounds;

    std::size_t bytes() const { return voxels.size() * sizeof(Texel); }
};

} // namespace terrastage
