#pragma once

#include "viewport/renderer/frame/Frame.h"

namespace terrastage {

/// A run of triangles, and what their shader needs.
struct GroundBatch {
    int nearness = 0; ///< As the frame's.
    bool hasWater = false;
    std::size_t first = 0;
    std::size_t count = 0;
};

/// What the shader needs for the ground in a row of tiles.
struct GroundStrip {
    int nearness = -1; ///< Negative where there is no ground.
    bool hasWater = false;

    bool operator==(const GroundStrip&) const = default;
};

/// Sorts the visible faces by what can be seen on them, since a software renderer pays on every
/// pixel for all that a shader might do.
class GroundBatches {
public:
    /// `positions` are the mesh's vertices, from the eye unless the mesh is static.
    void sort(const Frame& frame, std::span<const Eigen::Vector3f> positions);

    std::vector<std::array<VertexIndex, 3>> triangles;
    std::vector<GroundBatch> batches; ///< The nearest first. A later view may fill an empty one.

    /// For ground that is shaded after its depth: one for each row of tiles, from the bottom.
    std::vector<GroundStrip> strips;

private:
    void findStrips(const Frame& frame, std::span<const Eigen::Vector3f> positions);
    std::array<std::vector<std::array<VertexIndex, 3>>, 6> m_bins;
};

} // namespace terrastage
