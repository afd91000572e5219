#include "viewport/renderer/surfaces/GroundBatches.h"

namespace terrastage {

namespace {

int binOf(int nearness, bool hasWater) {
    return 2 * nearness + (hasWater ? 1 : 0);
}

} // namespace

void GroundBatches::sort(const Frame& frame, std::span<const Eigen::Vector3f> positions) {
    const bool hasWater = frame.snapshot.materials->hasWater();
    const double dryM = frame.pages.dryWithinM();
    const double focalPx = frame.drawn.focalPx();
    const bool isUniform = frame.isMeshStatic() || frame.defersGround() ||
                           frame.quality == Quality::High || (frame.nearness == 0 && !hasWater);

    for (const Face& face : frame.mesher.mesh().faces) {
        if (!face.visible)
            continue;
        int bin = binOf(frame.nearness, hasWater);
        if (!isUniform) {
            Eigen::AlignedBox3f box;
            for (const VertexIndex corner : face.corners)
                box.extend(positions[corner]);
            const float nearestM = box.exteriorDistance(Eigen::Vector3f::Zero());
            const float farthestM = box.max().cwiseMax(-box.min()).head<2>().norm();
            // Twice as far as for the frame, so that no seam shows between two batches.
            bin = binOf(std::min(frame.nearness, nearnessAt(nearestM / focalPx / 2)),
                        farthestM >= dryM);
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
}

} // namespace terrastage
