#include "core/mesh/Tiles.h"

namespace terrastage {

TileProjector::TileProjector(const View& view)
    : m_all(Eigen::Vector2i::Zero(), Eigen::Vector2i(view.width - 1, view.height - 1) / tilePx) {
    Eigen::Matrix3d lens;
    lens << view.focalPx(), 0, view.width / 2.0, 0, view.focalPx(), view.height / 2.0, 0, 0, tilePx;
    m_tilesFromEye = (lens * view.camera.axes() / tilePx).cast<float>();
}

// After Blinn, "Calculating screen coverage": a point behind the eye pulls the box to an edge.
TileBox TileProjector::boxOf(std::span<const Eigen::Vector3f> projected) const {
    using Eigen::Array2f;
    constexpr float nearM = 1e-4F;
    constexpr float spare = 1.0F / tilePx;
    Array2f low = Array2f::Constant(HUGE_VALF);
    Array2f high = -low;
    bool reachesBehind = false;
    for (const Eigen::Vector3f& point : projected) {
        if (point.z() < nearM) {
            reachesBehind = true;
            continue;
        }
        const Array2f tile = point.head<2>().array() / point.z();
        low = low.min(tile);
        high = high.max(tile);
    }
    if (low.x() > high.x())
        return {};
    const Array2f end = m_all.max().array().cast<float>() + 1;
    if (reachesBehind) {
        const Array2f frontLow = low;
        const Array2f frontHigh = high;
        for (const Eigen::Vector3f& point : projected) {
            if (point.z() >= nearM)
                continue;
            low = (point.head<2>().array() <= frontLow * point.z()).select(low.min(0), low);
            high = (point.head<2>().array() >= frontHigh * point.z()).select(high.max(end), high);
        }
    }
    if ((high < -spare).any() || (low >= end + spare).any())
        return {};
    return {(low - spare).max(0).cast<int>().matrix(),
            (high + spare).min(end - 1).cast<int>().matrix()};
}

TileBox TileProjector::boxOf(const Eigen::AlignedBox3f& box) const {
    std::array<Eigen::Vector3f, 8> corners;
    for (std::size_t corner = 0; corner < corners.size(); ++corner)
        corners[corner] = project(box.corner(static_cast<Eigen::AlignedBox3f::CornerType>(corner)));
    return boxOf(corners);
}

void TileHashes::add(const TileHashes& other) {
    std::ranges::transform(m_sums.values(), other.m_sums.values(), m_sums.values().begin(),
                           std::plus());
}

TileRegion TileHashes::changesSince(const TileHashes& before) const {
    constexpr std::size_t maxBoxes = 24; // each costs a draw call for each shader
    if (all().max() != before.all().max())
        return {all()};
    for (int side = 1;; side *= 2)
        if (TileRegion region = changedBlocks(before, side); region.size() <= maxBoxes)
            return region;
}

// Runs of changed blocks along each row, joined to an equal run in the row below.
TileRegion TileHashes::changedBlocks(const TileHashes& before, int side) const {
    TileRegion region;
    const auto blockAt = [&](int x, int y) {
        const Eigen::Vector2i corner(x, y);
        return TileBox(corner, (corner.array() + side - 1).matrix()).intersection(all());
    };
    const auto differs = [&](const TileBox& block) {
        bool any = false;
        forEachTile(block, [&](int x, int y) { any = any || m_sums(x, y) != before.m_sums(x, y); });
        return any;
    };
    for (int y = 0; y < m_sums.height(); y += side) {
        for (int x = 0; x < m_sums.width(); x += side) {
            TileBox run;
            for (; x < m_sums.width() && differs(blockAt(x, y)); x += side)
                run.extend(blockAt(x, y));
            if (run.isEmpty())
                continue;
            const auto below = std::ranges::find_if(region, [&](const TileBox& box) {
                return box.max().y() == y - 1 && box.min().x() == run.min().x() &&
                       box.max().x() == run.max().x();
            });
            if (below == region.end())
                region.push_back(run);
            else
                below->extend(run);
        }
    }
    return region;
}

} // namespace terrastage
