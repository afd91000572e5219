#pragma once

#include "core/basics/Grid.h"
#include "core/basics/Hash.h"
#include "core/mesh/Camera.h"

namespace terrastage {

// A picture is cut into square tiles, counted from its bottom left, to find what must be redrawn.

constexpr int tilePx = 32;

/// Tiles from one corner to the other, both included.
using TileBox = Eigen::AlignedBox2i;

/// Boxes that do not overlap.
using TileRegion = std::vector<TileBox>;

/// Finds the tiles that a shape may touch. Places are relative to the eye.
class TileProjector {
public:
    explicit TileProjector(const View& view);

    const TileBox& all() const { return m_all; }

    /// In tiles, times the distance ahead, and then that distance.
    Eigen::Vector3f project(const Eigen::Vector3f& place) const { return m_tilesFromEye * place; }

    /// Round the convex hull of projected points, with a pixel to spare. Empty if it is out of
    /// view.
    TileBox boxOf(std::span<const Eigen::Vector3f> projected) const;
    TileBox boxOf(const Eigen::AlignedBox3f& box) const;

private:
    Eigen::Matrix3f m_tilesFromEye;
    TileBox m_all;
};

void forEachTile(const TileBox& box, const auto& visit) {
    for (int y = box.min().y(); y <= box.max().y(); ++y)
        for (int x = box.min().x(); x <= box.max().x(); ++x)
            visit(x, y);
}

/// For each tile, the sum of the hashes of all that is drawn in it. Equal sums mean equal pixels.
class TileHashes {
public:
    TileHashes() = default;
    explicit TileHashes(const TileBox& all) : m_sums(all.max().x() + 1, all.max().y() + 1) {}

    void add(const TileBox& box, Hash hash) {
        forEachTile(box, [&](int x, int y) { m_sums(x, y) += hash; });
    }
    void add(int x, int y, Hash hash) { m_sums(x, y) += hash; }
    void addEverywhere(Hash hash) { add(all(), hash); }
    void add(const TileHashes& other);

    /// A few boxes that cover every tile that differs.
    TileRegion changesSince(const TileHashes& before) const;

private:
    TileBox all() const {
        return {Eigen::Vector2i::Zero(), Eigen::Vector2i(m_sums.width() - 1, m_sums.height() - 1)};
    }
    TileRegion changedBlocks(const TileHashes& before, int side) const;

    Grid<Hash> m_sums;
};

} // namespace terrastage
