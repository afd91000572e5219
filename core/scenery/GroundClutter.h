#pragma once

#include "core/mesh/PageSelection.h"
#include "core/scenery/Ruts.h"

namespace terrastage {

/// The grass, stones and clods near the eye. What lies at a place follows from the place and its
/// page alone; with distance, fewer and wider blades are drawn.
struct GroundClutter {
    struct Corner {
        Eigen::Vector3f place; ///< From the eye.
        Eigen::Array3f shown;  ///< As a page's colour.
    };

    /// Vehicles have flattened what grew in `ruts`.
    void stage(GroundReader& ground, const PageReader& pages, const Daylight& light,
               const View& view, std::span<const RutRun> ruts);

    std::vector<Corner> corners; ///< Three to a triangle, the nearest first.
    /// Round each square's share of them, with its hash.
    std::vector<std::pair<Eigen::AlignedBox3f, Hash>> squares;
};

} // namespace terrastage
