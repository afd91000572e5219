#pragma once

#include "core/mesh/Camera.h"
#include "core/scenery/LitCorner.h"

#include <span>
#include <vector>

namespace terrastage {

/// A small target's part in one pixel, in the order of splat.vert's attributes.
struct Splat {
    Eigen::Vector3f place; ///< From the eye, on the pixel's ray, at the target's range.
    Eigen::Array3f light;
    float cover;    ///< The share of the pixel.
    float nearer;   ///< Its depth is tested at this share of its range, clear of the ground there.
    float isInMask; ///< 1 for the fullest pixel, and for those that are about as full.
    Eigen::Vector2f pixel;
};

/// Below this size a sensor's targets are splats. Triangles would fall between the pixels.
constexpr double splatPx = 8;

/// Shares out the light of some triangles among the pixels, so that its sum and its middle hold
/// wherever they fall. `seenShare` of it gets to the eye.
void addSplats(std::span<const LitCorner> triangles, const View& view, float seenShare,
               std::vector<Splat>& splats);

} // namespace terrastage
