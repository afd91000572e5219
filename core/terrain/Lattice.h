#pragma once

#include "core/basics/Maths.h"

namespace terrastage {

/// Where the base grid lies. Positions "in cells" count from its south-west sample. Level 0 is the
/// grid itself; each level above halves the spacing, and each below doubles it.
struct Lattice {
    Vec2 origin = Vec2::Zero();
    double cellM = 1;
    int columns = 0;
    int rows = 0;

    Vec2 lastSample() const { return {columns - 1, rows - 1}; }
    Vec2 toCells(const Vec2& place) const { return (place - origin) / cellM; }
    Vec2 toMap(const Vec2& cells) const { return origin + cells * cellM; }
    Box2 toCells(const Box2& box) const { return {toCells(box.min()), toCells(box.max())}; }
    Box2 toMap(const Box2& cells) const { return {toMap(cells.min()), toMap(cells.max())}; }
    Box2 extent() const { return {origin, toMap(lastSample())}; }

    /// The edge counts, to the millimetre that printed coordinates keep.
    bool contains(const Vec2& place) const { return grown(extent(), 1e-3).contains(place); }
    Vec2 nearestOnTerrain(const Vec2& place) const {
        return place.cwiseMax(origin).cwiseMin(toMap(lastSample()));
    }

    /// The bintree covers a square of 2^rootExponent cells, of which the grid may fill only part.
    int rootExponent() const {
        const auto longest = static_cast<unsigned>(std::max({columns, rows, 513}) - 1);
        return std::countr_zero(std::bit_ceil(longest));
    }

    bool operator==(const Lattice&) const = default;
};

constexpr std::int64_t maxBaseSamples = std::int64_t{1} << 30;

/// In cells.
constexpr double spacingOf(int level) {
    return powerOfTwo(-level);
}

/// A square of `Side` cells of one level, in the quadtree of all such squares.
template <int Side>
struct Square {
    static constexpr int side = Side;
    static constexpr int samples = Side + 1; ///< Neighbours repeat their shared border.

    int level = 0;
    std::int64_t x = 0;
    std::int64_t y = 0;

    static Square root(const Lattice& lattice) {
        return {std::countr_zero(unsigned{Side}) - lattice.rootExponent(), 0, 0};
    }

    double sideCells() const { return Side * spacingOf(level); }
    Vec2 corner() const { return Vec2(x, y) * sideCells(); }
    Box2 box() const { return {corner(), corner() + Vec2::Constant(sideCells())}; }

    /// Bit 0 of a quadrant is east, and bit 1 north.
    Square parent() const { return {level - 1, x >> 1, y >> 1}; }
    Square child(int quadrant) const {
        return {level + 1, 2 * x + (quadrant & 1), 2 * y + quadrant / 2};
    }
    int quadrantOf(const Vec2& cells) const {
        const Vec2 centre = corner() + Vec2::Constant(sideCells() / 2);
        return (cells.x() >= centre.x() ? 1 : 0) + (cells.y() >= centre.y() ? 2 : 0);
    }

    auto operator<=>(const Square&) const = default;
};

/// A rectangle of one level's samples.
struct Window {
    int level = 0;
    std::int64_t x = 0;
    std::int64_t y = 0;
    int width = 0;
    int height = 0;

    /// The samples that span a box given in cells, and `margin` more on each side.
    static Window around(const Box2& cells, int level, int margin) {
        const Vec2 low = cells.min() / spacingOf(level);
        const Vec2 high = cells.max() / spacingOf(level);
        const std::int64_t west = floorToInt(low.x()) - margin;
        const std::int64_t south = floorToInt(low.y()) - margin;
        return {level, west, south, static_cast<int>(ceilToInt(high.x()) + margin - west + 1),
                static_cast<int>(ceilToInt(high.y()) + margin - south + 1)};
    }

    Vec2 cellsOf(int column, int row) const { return Vec2(x + column, y + row) * spacingOf(level); }
    Box2 box() const { return {cellsOf(0, 0), cellsOf(width - 1, height - 1)}; }
};

} // namespace terrastage
