#pragma once

#include "core/scenery/trees/Canopy.h"
#include "viewport/renderer/surfaces/GroundBatches.h"

namespace terrastage {

/// Which triangles and which ground each tile of the picture shows.
class GroundTiles {
public:
    /// `positions` are from the eye.
    void setMesh(const View& view, std::span<const Eigen::Vector3f> positions,
                 const GroundBatches& sorted);

    /// It is painted from the same pages. Call this after setMesh.
    void addCanopy(const View& view, const CanopyMesh& canopy);

    /// Adds the mesh and its pages. It must hear of every update of the pages.
    void describe(const Frame& frame, TileHashes& tiles);

    const TileBox& boxOf(std::size_t triangle) const { return m_boxes[triangle]; }

private:
    void noteRepaints(const Frame& frame);

    std::vector<TileBox> m_boxes;
    TileHashes m_meshHashes;
    Grid<Eigen::AlignedBox3f> m_bounds; ///< Of each tile's triangles, from the eye.
    Grid<Hash> m_repaints;              ///< How often each tile's pages have changed.
};

} // namespace terrastage
