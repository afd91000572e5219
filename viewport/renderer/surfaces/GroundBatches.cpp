#include "viewport/renderer/surfaces/GroundBatches.h"

namespace terrastage {

namespace {

int binOf(int nearness, bool hasWater) {
    return 2 * nearness + (hasWater ? 1 : 0);
}

} // namespace

void GroundBatches::sort(const Frame& frame, std::span<const Eigen::Vector3f> positions) {
    const bool hasWater = frame.snapshot.materials->hasWater();
    const double focalPx = frame.drawn.focalPx();
    const bool isUniform = frame.isMeshStatic() || (frame.nearness == 0 && !hasWater);

    for (const Face& face : frame.mesher.mesh().faces) {
        if (!face.visible)
            continue;
        int bin = binOf(frame.nearness, hasWater);
        if (!isUniform) {
            Eigen::AlignedBox3f box;
            for (const VertexIndex corner : face.corners)
                box.extend(positions[corner]);
            const float nearestM = box.exteriorDistance(Eigen::Vector3f::Zero());

            bin = binOf(std::min(frame.nearness, nearnessAt(nearestM / focalPx)),
                        frame.pages.wetGround().touches({box.min().head<2>().cast<double>(),
                                                         box.max().head<2>().cast<double>()}));
        }
        m_bins[bin].push_back(face.corners);
    }

    triangles.clear();
    batches.clear();
    for (int nearness = frame.nearness; nearness >= 0; --nearness) {
        for (const bool isWet : {false, true}) {
            auto& bin = m_bins[binOf(nearness, isWet)];
            if (!bin.empty() || (!isUniform && (hasWater || !isWet)))
                batches.push_back({nearness, isWet, triangles.size(), bin.size()});
            triangles.insert(triangles.end(), bin.begin(), bin.end());
            bin.clear();
        }
    }
    if (frame.defersGround())
        findStrips(frame, positions);
}

void GroundBatches::findStrips(const Frame& frame, std::span<const Eigen::Vector3f> positions) {
    const TileProjector projector(frame.drawn);
    strips.assign(projector.all().max().y() + 1, {});
    if (frame.isMeshStatic()) {
        std::ranges::fill(strips,
                          GroundStrip{frame.nearness, frame.snapshot.materials->hasWater()});
        return;
    }
    std::vector<Eigen::Vector3f> projected(positions.size());
    std::ranges::transform(positions, projected.begin(),
                           [&](const Eigen::Vector3f& place) { return projector.project(place); });
    for (const GroundBatch& batch : batches) {
        Eigen::AlignedBox1f rows;
        for (const auto& [a, b, c] : std::span(triangles).subspan(batch.first, batch.count)) {
            const std::array corners{projected[a], projected[b], projected[c]};
            if (std::min({corners[0].z(), corners[1].z(), corners[2].z()}) > Frustum::nearM) {
                for (const Eigen::Vector3f& corner : corners)
                    rows.extend(Eigen::Matrix<float, 1, 1>(corner.y() / corner.z()));
            } else if (const TileBox box = projector.boxOf(corners); !box.isEmpty()) {
                for (const int row : {box.min().y(), box.max().y()})
                    rows.extend(Eigen::Matrix<float, 1, 1>(static_cast<float>(row) + 0.5F));
            }
        }
        constexpr float spare = 1.0F / tilePx;
        for (float row = 0; GroundStrip & strip : strips) {
            if (row < rows.max()[0] + spare && row + 1 > rows.min()[0] - spare)
                strip = {std::max(strip.nearness, batch.nearness),
                         strip.hasWater || batch.hasWater};
            ++row;
        }
    }
}

} // namespace terrastage
