#pragma once

#include "core/basics/Grid.h"

#include <array>

namespace terrastage {

/// A triangle of the bintree: right-angled at its apex, and counter-clockwise.
template <class Point>
struct RightTriangle {
    Point apex;
    Point left;
    Point right;

    Point midpoint() const { return (left + right) / 2; }
    RightTriangle leftChild() const { return {midpoint(), apex, left}; }
    RightTriangle rightChild() const { return {midpoint(), right, apex}; }

    /// Strictly inside, so it tells which tile or block holds the triangle.
    Point innerPoint() const { return (apex + midpoint()) / 2; }

    /// Tells apart the two triangles that share a hypotenuse.
    int sideOfHypotenuse() const {
        const Point toApex = apex - midpoint();
        return (toApex.y() != 0 ? toApex.y() : toApex.x()) > 0 ? 1 : 0;
    }

    /// The halves of the square at (column, row) among squares of this side.
    static std::array<RightTriangle, 2> halves(std::int64_t column, std::int64_t row,
                                               const Point& corner, typename Point::Scalar side) {
        const Point east = corner + Point(side, 0);
        const Point north = corner + Point(0, side);
        const Point far = corner + Point(side, side);
        if ((column + row) % 2 == 0)
            return {{{east, far, corner}, {north, corner, far}}};
        return {{{corner, east, north}, {far, north, east}}};
    }
};

using CellTriangle = RightTriangle<Vec2>;
using GridTriangle = RightTriangle<Eigen::Vector2i>;

/// A triangle given in cells, on the samples of a grid that starts at `corner`.
inline GridTriangle onGrid(const CellTriangle& triangle, const Vec2& corner, double spacing) {
    const auto convert = [&, scale = 1 / spacing](const Vec2& cells) -> Eigen::Vector2i {
        return ((cells - corner) * scale).cast<int>();
    };
    return {convert(triangle.apex), convert(triangle.left), convert(triangle.right)};
}

/// Interpolates `sampleAt(column, row)` over the bintree's triangles, whose diagonals alternate.
/// Asks only for samples that carry weight, so a point on the last row needs no row beyond it.
template <class SampleAt>
double interpolate(const Vec2& point, const SampleAt& sampleAt) {
    const std::int64_t column = floorToInt(point.x());
    const std::int64_t row = floorToInt(point.y());
    const double x = point.x() - static_cast<double>(column);
    const double y = point.y() - static_cast<double>(row);
    const auto weighted = [&](int east, int north, double weight) {
        return weight > 0 ? weight * sampleAt(column + east, row + north) : 0.0;
    };
    if ((column + row) % 2 == 0)
        return weighted(0, 0, 1 - std::max(x, y)) + weighted(1, 1, std::min(x, y)) +
               (x > y ? weighted(1, 0, x - y) : weighted(0, 1, y - x));
    if (x + y <= 1)
        return weighted(0, 0, 1 - (x + y)) + weighted(1, 0, x) + weighted(0, 1, y);
    return weighted(1, 1, x + y - 1) + weighted(1, 0, 1 - y) + weighted(0, 1, 1 - x);
}

} // namespace terrastage
