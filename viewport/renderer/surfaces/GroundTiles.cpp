#include "viewport/renderer/surfaces/GroundTiles.h"

namespace terrastage {

void GroundTiles::setMesh(const View& view, std::span<const Eigen::Vector3f> positions,
                          const GroundBatches& sorted) {
    const TileProjector projector(view);
    const Eigen::Vector2i size = projector.all().max().array() + 1;
    m_meshHashes = TileHashes(projector.all());
    m_bounds = Grid<Eigen::AlignedBox3f>(size.x(), size.y());
    if (m_repaints.width() != size.x() || m_repaints.height() != size.y())
        m_repaints = Grid<Hash>(size.x(), size.y());

    std::vector<Eigen::Vector3f> projected;
    std::vector<Hash> hashes;
    projected.reserve(positions.size());
    hashes.reserve(positions.size());
    for (const Eigen::Vector3f& position : positions) {
        const auto bitsAt = [&](int axis) {
            return Hash{std::bit_cast<std::uint32_t>(position[axis])};
        };
        projected.push_back(projector.project(position));
        hashes.push_back(scramble(scramble(bitsAt(0) << 32U | bitsAt(1)) + bitsAt(2)));
    }

    m_boxes.resize(sorted.triangles.size());
    for (const GroundBatch& batch : sorted.batches) {
        const Hash shader = hashOf(batch.nearness, batch.hasWater);
        for (std::size_t index = batch.first; index < batch.first + batch.count; ++index) {
            const auto& [a, b, c] = sorted.triangles[index];
            m_boxes[index] = projector.boxOf(std::array{projected[a], projected[b], projected[c]});
            const Hash hash = scramble(shader + hashes[a] + 3 * hashes[b] + 5 * hashes[c]);
            const auto bounds =
                Eigen::AlignedBox3f(positions[a]).extend(positions[b]).extend(positions[c]);
            forEachTile(m_boxes[index], [&](int x, int y) {
                m_meshHashes.add(x, y, hash);
                m_bounds(x, y).extend(bounds);
            });
        }
    }
}

void GroundTiles::addCanopy(const View& view, const CanopyMesh& canopy) {
    const TileProjector projector(view);
    for (const auto& triangle : canopy.triangles) {
        Eigen::AlignedBox3f bounds;
        float reachM = 0; // a wall shows the page from within its wood
        Hash hash = 0;
        for (const std::uint32_t corner : triangle) {
            bounds.extend(canopy.corners[corner].place);
            reachM = std::max(reachM, canopy.corners[corner].inwardM.norm());
            hash = hashRange(std::span(canopy.corners).subspan(corner, 1), hash);
        }
        bounds = {bounds.min().array() - reachM, bounds.max().array() + reachM};
        forEachTile(projector.boxOf(bounds), [&](int x, int y) {
            m_meshHashes.add(x, y, hash);
            m_bounds(x, y).extend(bounds);
        });
    }
}

void GroundTiles::noteRepaints(const Frame& frame) {
    const std::vector<GroundArea>& areas = frame.pages.changedAreas();
    const TileProjector projector(frame.view);
    std::vector<Eigen::AlignedBox3f> columns;
    columns.reserve(areas.size());
    for (const GroundArea& area : areas)
        columns.emplace_back(frame.fromEye(withHeight(area.box.min(), -1e7)),
                             frame.fromEye(withHeight(area.box.max(), 1e7)));
    forEachTile(projector.all(), [&](int x, int y) {
        for (std::size_t index = 0; index < areas.size(); ++index) {
            const Eigen::AlignedBox3f part = m_bounds(x, y).intersection(columns[index]);
            if (!part.isEmpty() &&
                part.max().cwiseMax(-part.min()).norm() >= areas[index].beyondM &&
                projector.boxOf(part).contains(Eigen::Vector2i(x, y)))
                ++m_repaints(x, y);
        }
    });
}

void GroundTiles::describe(const Frame& frame, TileHashes& tiles) {
    tiles.add(m_meshHashes);
    tiles.addEverywhere(frame.pages.layoutHash());
    noteRepaints(frame);
    forEachTile(TileProjector(frame.view).all(),
                [&](int x, int y) { tiles.add(x, y, scramble(m_repaints(x, y))); });
}

} // namespace terrastage
