#include "core/terrain/base/Pyramid.h"

#include "core/basics/Parallel.h"

#include <map>

namespace terrastage {
namespace {

class Pyramid : public TileSource {
public:
    Pyramid(Grid<float> heightsM, const Lattice& lattice)
        : m_heightsM(std::move(heightsM)), m_root(TileKey::root(lattice)) {
        for (int level = m_root.level; level < 0; ++level)
            for (const TileKey& key : tilesOf(lattice, level))
                m_errors.emplace(key, ErrorTable(TileKey::samples));
    }

    Result<Tile> read(const TileKey& key) const override {
        const int stride = 1 << -key.level;
        const Eigen::Vector2i corner = key.corner().cast<int>();
        const auto sample = [&](int x, int y) {
            return m_heightsM.clamped(corner.x() + x * stride, corner.y() + y * stride);
        };
        return Tile{makeGrid(TileKey::samples, TileKey::samples, sample),
                    key.level < 0 ? m_errors.at(key) : ErrorTable()};
    }

    /// Goes up from the small triangles to the large, a depth at a time.
    Result<> boundErrors(const Progress& progress) {
        constexpr int depthsInATask = 14;
        const auto rootSide = static_cast<int>(m_root.sideCells());
        const auto roots = GridTriangle::halves(0, 0, {0, 0}, rootSide);
        std::vector<std::vector<GridTriangle>> depths{{roots.begin(), roots.end()}};
        while (std::ssize(depths) <=
               2 * std::countr_zero(static_cast<unsigned>(rootSide)) - depthsInATask)
            depths.push_back(childrenOf(depths.back()));

        const auto steps = static_cast<double>(depths.size() + depthsInATask);
        RETURN_IF_FAILED(boundSubtrees(depths.back(), progress.part(0, depthsInATask / steps)));
        for (depths.pop_back(); !depths.empty(); depths.pop_back()) {
            RETURN_IF_FAILED(progress.report(1 - static_cast<double>(depths.size()) / steps));
            parallelFor(std::size_t{0}, depths.back().size(),
                        [&](std::size_t index) { boundFromChildren(depths.back()[index]); });
        }
        return {};
    }

private:
    std::vector<GridTriangle> childrenOf(const std::vector<GridTriangle>& parents) const {
        std::vector<GridTriangle> children;
        for (const GridTriangle& parent : parents)
            for (const GridTriangle& child : {parent.leftChild(), parent.rightChild()})
                if (!liesOutside(m_heightsM, child))
                    children.push_back(child);
        return children;
    }

    Result<> boundSubtrees(const std::vector<GridTriangle>& tops, const Progress& progress) {
        constexpr std::size_t batch = 256;
        const auto record = [this](const GridTriangle& triangle, float error) {
            store(triangle, error);
        };
        for (std::size_t first = 0; first < tops.size(); first += batch) {
            RETURN_IF_FAILED(
                progress.report(static_cast<double>(first) / static_cast<double>(tops.size())));
            parallelFor(first, std::min(first + batch, tops.size()),
                        [&](std::size_t index) { nestedError(m_heightsM, tops[index], record); });
        }
        return {};
    }

    void boundFromChildren(const GridTriangle& triangle) {
        float error = greatestError(m_heightsM, triangle);
        for (const GridTriangle& child : {triangle.leftChild(), triangle.rightChild()}) {
            if (liesOutside(m_heightsM, child))
                continue;
            const TileKey key = tileOf(child);
            error = std::max(error, m_errors.at(key).at(onTile(child, key)));
        }
        store(triangle, error);
    }

    void store(const GridTriangle& triangle, float error) {
        const TileKey key = tileOf(triangle);
        if (key.level < 0)
            m_errors.at(key).set(onTile(triangle, key), error);
    }

    TileKey tileOf(const GridTriangle& triangle) const {
        const Eigen::Vector2i middle = triangle.midpoint();
        const int shift = std::min(std::countr_zero(static_cast<unsigned>(middle.x() | middle.y())),
                                   -m_root.level);
        const Eigen::Vector2i inner = triangle.innerPoint();
        return {-shift, (inner.x() >> shift) / TileKey::side, (inner.y() >> shift) / TileKey::side};
    }

    static GridTriangle onTile(const GridTriangle& triangle, const TileKey& key) {
        return onGrid({triangle.apex.cast<double>(), triangle.left.cast<double>(),
                       triangle.right.cast<double>()},
                      key.corner(), spacingOf(key.level));
    }

    Grid<float> m_heightsM;
    TileKey m_root;
    std::map<TileKey, ErrorTable> m_errors;
};

} // namespace

Result<std::unique_ptr<TileSource>> buildPyramid(Grid<float> heightsM, const Lattice& lattice,
                                                 const Progress& progress) {
    auto pyramid = std::make_unique<Pyramid>(std::move(heightsM), lattice);
    RETURN_IF_FAILED(pyramid->boundErrors(progress));
    return pyramid;
}

} // namespace terrastage
