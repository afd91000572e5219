#pragma once

#include "core/basics/Maths.h"

#include <span>
#include <vector>

namespace terrastage {

/// A dense rectangle of values. Where it lies on the ground, row 0 is the southern one.
template <class T>
class Grid {
public:
    Grid() = default;
    Grid(int width, int height) : m_width(width), m_height(height), m_values(offset(0, height)) {}
    Grid(int width, int height, const T& fill)
        : m_width(width), m_height(height), m_values(offset(0, height), fill) {}

    int width() const { return m_width; }
    int height() const { return m_height; }
    bool contains(int x, int y) const { return x >= 0 && y >= 0 && x < m_width && y < m_height; }

    T& operator()(int x, int y) { return m_values[offset(x, y)]; }
    const T& operator()(int x, int y) const { return m_values[offset(x, y)]; }

    /// Repeats the border outside the grid.
    const T& clamped(int x, int y) const {
        return (*this)(std::clamp(x, 0, m_width - 1), std::clamp(y, 0, m_height - 1));
    }

    T bilinear(double x, double y) const {
        const auto column = static_cast<int>(floorToInt(x));
        const auto row = static_cast<int>(floorToInt(y));
        const auto across = static_cast<float>(x - column);
        return mix(mix(clamped(column, row), clamped(column + 1, row), across),
                   mix(clamped(column, row + 1), clamped(column + 1, row + 1), across),
                   static_cast<float>(y - row));
    }

    std::span<T> values() { return m_values; }
    std::span<const T> values() const { return m_values; }
    std::span<T> row(int y) { return values().subspan(offset(0, y), m_width); }
    std::span<const T> row(int y) const { return values().subspan(offset(0, y), m_width); }

    void flipRows() {
        for (int y = 0; y < m_height / 2; ++y)
            std::ranges::swap_ranges(row(y), row(m_height - 1 - y));
    }

    bool operator==(const Grid&) const = default;

private:
    std::size_t offset(int x, int y) const { return static_cast<std::size_t>(y) * m_width + x; }

    int m_width = 0;
    int m_height = 0;
    std::vector<T> m_values;
};

/// A grid of `valueAt(x, y)`.
template <class ValueAt>
auto makeGrid(int width, int height, const ValueAt& valueAt) {
    Grid<std::invoke_result_t<ValueAt, int, int>> grid(width, height);
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x)
            grid(x, y) = valueAt(x, y);
    return grid;
}

} // namespace terrastage
