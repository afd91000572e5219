#include "core/scenery/trees/Canopy.h"

#include "core/scenery/Scenery.h"
#include "core/scenery/SquaresInView.h"

namespace terrastage {

namespace {

/// A thinner wood has no canopy.
constexpr float closedDensity = 0.45F;

/// Marching squares: each cell gets the part of the roof on its wooded side, and a wall along the
/// cut.
class CanopyBuilder {
public:
    CanopyBuilder(CanopyTile& tile, const Lattice& grid, Grid<float> woods, Grid<float> groundM)
        : m_tile(tile), m_grid(grid), m_woods(std::move(woods)), m_groundM(std::move(groundM)),
          m_numbers(grid.columns, grid.rows, -1) {}

    /// Two cells square. Within a wood they are one, since thin triangles are dear to draw.
    void addBlock(int x, int y) {
        if (!isWholeBlock(x, y)) {
            for (int cell = 0; cell < 4; ++cell)
                addCell(x + cell % 2, y + cell / 2);
            return;
        }
        const std::array corners{cornerOn({x, y}), cornerOn({x + 2, y}), cornerOn({x + 2, y + 2}),
                                 cornerOn({x, y + 2})};
        m_tile.triangles.insert(m_tile.triangles.end(), {{corners[0], corners[1], corners[2]},
                                                         {corners[0], corners[2], corners[3]}});
    }

private:
    bool isWholeBlock(int x, int y) const {
        for (int sample = 0; sample < 9; ++sample)
            if (!m_woods.contains(x + sample % 3, y + sample / 3) ||
                m_woods(x + sample % 3, y + sample / 3) <= closedDensity)
                return false;
        return true;
    }

    void addCell(int x, int y) {
        const std::array<Eigen::Vector2i, 4> samples{
            {{x, y}, {x + 1, y}, {x + 1, y + 1}, {x, y + 1}}};
        std::vector<std::uint32_t> outline;
        std::vector<std::size_t> exits;
        for (std::size_t side = 0; side < 4; ++side) {
            const Eigen::Vector2i& from = samples.at(side);
            const Eigen::Vector2i& to = samples.at((side + 1) % 4);
            const float own = m_woods(from.x(), from.y()) - closedDensity;
            const float next = m_woods(to.x(), to.y()) - closedDensity;
            if (own > 0)
                outline.push_back(cornerOn(from));
            if ((own > 0) == (next > 0))
                continue;
            if (own > 0)
                exits.push_back(outline.size());
            outline.push_back(addCorner(
                mix<Vec2>(from.cast<double>(), to.cast<double>(), own / (own - next)), 0.8F));
        }
        for (std::size_t last = 2; last < outline.size(); ++last)
            m_tile.triangles.push_back({outline[0], outline[last - 1], outline[last]});
        for (const std::size_t exit : exits)
            addWall(m_tile.corners[outline[exit]],
                    m_tile.corners[outline[(exit + 1) % outline.size()]]);
    }

    std::uint32_t addCorner(const Vec2& cells, float heightShare) {
        const Vec2 place = m_grid.toMap(cells);
        const auto crown =
            static_cast<float>(1 + 0.22 * signedRandom(hashOf(place.x(), place.y())));
        m_tile.corners.push_back({withHeight(place, m_groundM.bilinear(cells.x(), cells.y())),
                                  static_cast<float>(canopyM) * crown * heightShare,
                                  {0, 0}});
        return static_cast<std::uint32_t>(m_tile.corners.size() - 1);
    }

    std::uint32_t cornerOn(const Eigen::Vector2i& sample) {
        int& number = m_numbers(sample.x(), sample.y());
        if (number >= 0)
            return static_cast<std::uint32_t>(number);
        const std::uint32_t own = addCorner(sample.cast<double>(), 1);
        number = static_cast<int>(own);
        // On the side of a whole block, it keeps to that side.
        const Eigen::Vector2i along(sample.x() % 2, sample.y() % 2);
        const Eigen::Vector2i start = sample - along;
        if (along.sum() == 1 &&
            (isWholeBlock(start.x(), start.y()) ||
             isWholeBlock(start.x() - 2 * along.y(), start.y() - 2 * along.x()))) {
            double topM = 0;
            for (const std::uint32_t end : {cornerOn(start), cornerOn(sample + along)})
                topM += (m_tile.corners[end].foot.z() + m_tile.corners[end].heightM) / 2;
            m_tile.corners[own].heightM = static_cast<float>(topM - m_tile.corners[own].foot.z());
        }
        return own;
    }

    /// With the wood on its left.
    void addWall(CanopyTile::Corner from, CanopyTile::Corner to) {
        const Vec2 along = (to.foot - from.foot).head<2>().normalized();
        from.inwardM = to.inwardM =
            (Vec2(-along.y(), along.x()) * 0.5 * m_grid.cellM).cast<float>();
        const auto first = static_cast<std::uint32_t>(m_tile.corners.size());
        m_tile.corners.insert(m_tile.corners.end(),
                              {{from.foot, -2, from.inwardM}, {to.foot, -2, to.inwardM}, to, from});
        m_tile.triangles.insert(m_tile.triangles.end(),
                                {{first, first + 1, first + 2}, {first, first + 2, first + 3}});
    }

    CanopyTile& m_tile;
    const Lattice& m_grid;
    Grid<float> m_woods;
    Grid<float> m_groundM;
    Grid<int> m_numbers;
};

} // namespace

CanopyTile::CanopyTile(const Box2& box, const MaterialMap& materials, const Ground& first,
                       std::span<const Blasts::Clearing> clearings) {
    const Lattice grid{box.min(), box.sizes().x() / cells, cells + 1, cells + 1};
    Grid<float> woods = woodsOn(materials, grid);
    if (std::ranges::max(woods.values()) <= closedDensity)
        return;
    // Without the beds of roads and streams, which it spans.
    BaseReader base(first.base);
    const HeightAt heightAt =
        first.first ? first.first->shapedGround(base) : [&](const Vec2& place) {
            return FirstGround::baseHeightM(
                base, first.lattice().toCells(first.lattice().nearestOnTerrain(place)));
        };
    auto groundM = makeGrid(cells + 1, cells + 1, [&](int x, int y) {
        return static_cast<float>(heightAt(grid.toMap(Vec2(x, y))));
    });
    for (int y = 0; y <= cells; ++y) {
        for (int x = 0; x <= cells; ++x) {
            const Vec2 place = grid.toMap(Vec2(x, y));
            if (woods(x, y) > 0 &&
                (!grown(first.lattice().extent(), -grid.cellM / 2).contains(place) ||
                 materials.underlay().sea.covers(place, groundM(x, y)) ||
                 std::ranges::any_of(clearings, [&](const Blasts::Clearing& clearing) {
                     return clearing.contains(place);
                 })))
                woods(x, y) = 0;
        }
    }
    CanopyBuilder builder(*this, grid, std::move(woods), std::move(groundM));
    for (int y = 0; y < cells; y += 2)
        for (int x = 0; x < cells; x += 2)
            builder.addBlock(x, y);
}

void CanopyMesh::stage(const Scenery& scenery, const View& view, Time time, const Vec3& toSun,
                       double treeReachM, double cellPx) {
    constexpr double finestCellM = 8;
    constexpr double leastPx = 0.9; // a lower canopy is left to the ground's paint
    corners.clear();
    triangles.clear();
    if (!scenery.materials().hasWoods())
        return;

    const Vec3& eye = view.camera.eye;
    const double heightPx = canopyM * view.focalPx(); // a metre away
    std::vector<bool> isRaised;
    const auto add = [&](const CanopyTile& tile) {
        const auto first = static_cast<std::uint32_t>(corners.size());
        isRaised.clear();
        for (const CanopyTile::Corner& corner : tile.corners) {
            const Vec3 foot = seenFrom(eye, corner.foot);
            const double rise = smoothstep(0.5 * treeReachM, 0.8 * treeReachM, foot.norm()) *
                                smoothstep(leastPx, 2 * leastPx,
                                           heightPx * foot.head<2>().norm() / foot.squaredNorm());
            const double sunned =
                std::max(0.0, -corner.inwardM.normalized().cast<double>().dot(toSun.head<2>()));
            // Low crowns lie in the shade of high ones. Far off it matches the ground's paint.
            const double roofShade = mix(1.0, 0.78 * corner.heightM / canopyM, rise);
            corners.push_back(
                {(foot + Vec3(0, 0, mix<double>(-3, corner.heightM, rise))).cast<float>(),
                 corner.inwardM,
                 static_cast<float>(corner.inwardM.isZero()
                                        ? roofShade
                                        : (corner.heightM > 0 ? 0.66 : 0.45) + 0.3 * sunned)});
            isRaised.push_back(rise > 0.1);
        }
        for (const auto& [a, b, c] : tile.triangles)
            if (isRaised[a] || isRaised[b] || isRaised[c])
                triangles.push_back({first + a, first + b, first + c});
    };
    GroundReader first(scenery.firstGround());
    SquaresInView(view, first, 2 * canopyM)
        .walk(finestCellM * CanopyTile::cells, [&](const Box2& box, double distanceM) {
            const double cellM = box.sizes().x() / CanopyTile::cells;
            if (heightPx < leastPx * distanceM ||
                distanceM + 2 * box.sizes().x() < 0.5 * treeReachM)
                return false;
            if (cellM > finestCellM &&
                cellM * view.focalPx() > cellPx * std::max(distanceM, 0.6 * treeReachM))
                return true;
            add(*scenery.canopyOn(box, time));
            return false;
        });
}

} // namespace terrastage
