#pragma once

#include "core/terrain/shading/Page.h"

namespace terrastage {

/// Four quantities on each sample, which the processor blends in one instruction.
using Field = Grid<Eigen::Array4f>;

/// The base ground under a page, with a margin, on the page's level or on level 0 if that is
/// coarser.
struct BaseSamples {
    Window window;
    Grid<float> heightsM;
    /// What the first ground adds, likewise, on its own level at the finest. Empty for nothing.
    Window riseWindow = {};
    Grid<float> risesM = {};
};

inline Field emptyPageField() {
    return {PageKey::samples, PageKey::samples, Eigen::Array4f::Zero()};
}

/// Rise over run to the east and north, at a sample that has neighbours all round.
inline Eigen::Array2f slopeAt(const Grid<float>& heightsM, int x, int y, float cellM) {
    return Eigen::Array2f(heightsM(x + 1, y) - heightsM(x - 1, y),
                          heightsM(x, y + 1) - heightsM(x, y - 1)) *
           (0.5F / cellM);
}

/// Adds `valueAt(x, y)`, taken on the inner samples of a window, to a page's field. A coarser
/// window is blended as the graphics card would blend a coarser page, so that the two meet with no
/// seam.
template <class ValueAt>
void addToPage(Field& page, const PageKey& key, const Window& window, const ValueAt& valueAt) {
    const Field inner =
        makeGrid(window.width - 2, window.height - 2,
                 [&](int x, int y) -> Eigen::Array4f { return valueAt(x + 1, y + 1); });
    if (window.level == key.level) {
        std::ranges::transform(page.values(), inner.values(), page.values().begin(), std::plus());
        return;
    }
    const Vec2 start = (key.corner() - window.cellsOf(1, 1)) / spacingOf(window.level);
    const double step = powerOfTwo(window.level - key.level);
    Field line(inner.width() + 1, 1);
    for (int y = 0; y < page.height(); ++y) {
        const double v = start.y() + y * step;
        const auto row = static_cast<int>(v);
        for (int x = 0; x < line.width(); ++x)
            line(x, 0) =
                mix(inner.clamped(x, row), inner.clamped(x, row + 1), static_cast<float>(v - row));
        for (int x = 0; x < page.width(); ++x) {
            const double u = start.x() + x * step;
            const auto column = static_cast<int>(u);
            page(x, y) += mix(line(column, 0), line(column + 1, 0), static_cast<float>(u - column));
        }
    }
}

inline Texel toTexel(const Eigen::Array4f& shares) {
    const Eigen::Array4i levels = (shares.max(0.0F).min(1.0F) * 255.0F + 0.5F).cast<int>();
    return {static_cast<std::uint8_t>(levels[0]), static_cast<std::uint8_t>(levels[1]),
            static_cast<std::uint8_t>(levels[2]), static_cast<std::uint8_t>(levels[3])};
}

} // namespace terrastage
