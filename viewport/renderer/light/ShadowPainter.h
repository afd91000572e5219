#pragma once

#include "core/scenery/SceneryBatch.h"
#include "viewport/renderer/frame/RenderPass.h"

namespace terrastage {

/// Darkens what lies in a batch's shadow volumes. The stencil's top bit says that a shadow can
/// darken a pixel, and the others count the volumes round it.
class ShadowPainter {
public:
    void prepare(const Frame& frame, const SceneryBatch& sceneryBatch, const Daylight& light);

    /// `boxes` has the tiles of each thing's volume, unless the target is whole.
    void draw(const Frame& frame, const Target& target, const SceneryBatch& sceneryBatch,
              std::span<const TileBox> boxes);

private:
    Program m_volumes{"plain", "volume"};
    Program m_shade{"shade", "area"};
    GlVertexArray m_array;
    GlBuffer m_points;
    GlBuffer m_indices;
    Eigen::Vector4d m_area = Eigen::Vector4d::Zero();
    Vec3 m_kept = Vec3::Ones(); ///< Of the light, in shadow.
};

/// Calls `draw` with the first and the count of each run of one of a batch's lists that belongs
/// to things in the box.
void forEachRun(const SceneryBatch& sceneryBatch, std::size_t SceneryBatch::End::*list,
                const Target& target, std::span<const TileBox> boxes,
                const std::function<void(std::size_t first, std::size_t count)>& draw);

} // namespace terrastage
