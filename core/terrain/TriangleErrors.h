#pragma once

#include "core/terrain/Bintree.h"

namespace terrastage {

/// How far the furthest sample in a triangle lies from the plane through its corners. Corners may
/// lie past the grid's north and east edges, where they take the height of the edge.
float greatestError(const Grid<float>& heights, const GridTriangle& triangle);

inline bool isSplittable(const GridTriangle& triangle) {
    return (triangle.left - triangle.right).squaredNorm() > 2;
}

inline bool liesOutside(const Grid<float>& heights, const GridTriangle& triangle) {
    const Eigen::Vector2i low = triangle.apex.cwiseMin(triangle.left).cwiseMin(triangle.right);
    return low.x() >= heights.width() - 1 || low.y() >= heights.height() - 1;
}

/// The greatest error of a triangle and all its descendants, so that a child's never exceeds its
/// parent's. Passes each triangle and its result to `record`.
template <class Record>
float nestedError(const Grid<float>& heights, const GridTriangle& triangle, const Record& record) {
    if (!isSplittable(triangle) || liesOutside(heights, triangle))
        return 0;
    const float error = std::max({greatestError(heights, triangle),
                                  nestedError(heights, triangle.leftChild(), record),
                                  nestedError(heights, triangle.rightChild(), record)});
    record(triangle, error);
    return error;
}

inline float nestedError(const Grid<float>& heights, const GridTriangle& triangle) {
    return nestedError(heights, triangle, [](const GridTriangle&, float) {});
}

/// The errors of a grid's triangles, found by the middle of the hypotenuse. Each is the upper half
/// of a float, rounded up.
class ErrorTable {
public:
    using Pair = std::array<std::uint16_t, 2>;

    ErrorTable() = default;
    explicit ErrorTable(int samples) : m_errors(samples, samples) {}

    float at(const GridTriangle& triangle) const {
        const Eigen::Vector2i middle = triangle.midpoint();
        const std::uint32_t upper = m_errors(middle.x(), middle.y())[triangle.sideOfHypotenuse()];
        return std::bit_cast<float>(upper << 16U);
    }

    void set(const GridTriangle& triangle, float error) {
        const Eigen::Vector2i middle = triangle.midpoint();
        m_errors(middle.x(), middle.y())[triangle.sideOfHypotenuse()] =
            static_cast<std::uint16_t>((std::bit_cast<std::uint32_t>(error) + 0xffffU) >> 16U);
    }

    std::span<Pair> values() { return m_errors.values(); }
    std::span<const Pair> values() const { return m_errors.values(); }
    std::size_t bytes() const { return values().size_bytes(); }

private:
    Grid<Pair> m_errors;
};

/// Of a square grid, which is at (column, row) among squares of its size.
ErrorTable measureErrors(const Grid<float>& heights, std::int64_t column, std::int64_t row);

} // namespace terrastage
