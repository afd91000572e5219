#pragma once

#include "core/basics/Grid.h"
#include "core/scenario/Model.h"
#include "core/terrain/materials/Rasters.h"

namespace terrastage {

enum class Species : std::uint8_t { Oak, Beech, Birch, Spruce, Pine, Bush, Snag };
constexpr int speciesCount = static_cast<int>(Species::Snag) + 1;

/// The pictures that trees are made of.
enum class Foliage : std::uint8_t { Bark, BroadLeaves, SmallLeaves, Spray, Tufts };
constexpr int foliageCount = static_cast<int>(Foliage::Tufts) + 1;
constexpr int foliageTexels = 256;

/// Of a tree of average size. A snag is what a blast leaves: a split stump, with its trunk lying
/// ahead of it.
struct TreeShape {
    float heightM;
    float crownBaseM;
    float radiusM;
    float trunkRadiusM;
    Foliage foliage;
    Rgb leaves;
    Rgb bark;

    bool isCone() const { return foliage == Foliage::Spray; }
    /// Half the width and the height of a picture that holds it.
    float frameRadiusM() const { return 1.15F * radiusM + 0.3F; }
    float frameHeightM() const { return 1.05F * heightM + 0.3F; }
};

const TreeShape& shapeOf(Species species);

struct TreeCorner {
    Eigen::Vector3f place;
    Eigen::Vector2f spreadM;   ///< Added across the view, for a spray of leaves that faces the eye.
    Eigen::Vector3f normal;    ///< Of the crown there, and the shorter the deeper inside it.
    Eigen::Vector3f inFoliage; ///< The third is the picture.
    Eigen::Array3f albedo;
};

/// A trunk and limbs, and then leaves in rounds that each cover the whole crown.
struct TreeModel {
    explicit TreeModel(Species species);

    std::vector<TreeCorner> corners;
    std::vector<std::array<std::uint32_t, 3>> triangles;
    std::size_t sparseTriangles =
        0; ///< So many of the first make a crown, if their leaves are `sparseGrowth` times as wide.
    static constexpr double sparseGrowth = 1.45;
};

/// Brightness, then how each leaf is tilted to the right and up, all about a half; then opacity.
Grid<Texel> foliagePicture(Foliage foliage);

} // namespace terrastage
