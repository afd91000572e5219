#include "core/terrain/materials/Coverage.h"

#include <numeric>

namespace terrastage {

Grid<float> coverageOf(const Shape& shape, const Vec2& firstCentre, double pixelM, int width,
                       int height) {
    constexpr int linesInRow = 4;
    const Vec2 corner = firstCentre - Vec2::Constant(pixelM / 2);
    const Vec2 scale(1 / pixelM, linesInRow / pixelM);
    const int lines = height * linesInRow;

    std::vector<std::pair<int, double>> crossings;
    shape.forEachEdge([&](const Vec2& from, const Vec2& to) {
        const Vec2 a = (from - corner).cwiseProduct(scale);
        const Vec2 b = (to - corner).cwiseProduct(scale);
        const auto first = static_cast<int>(std::clamp(std::min(a.y(), b.y()), 0.0, 1.0 * lines));
        const auto last = static_cast<int>(std::clamp(std::max(a.y(), b.y()), -1.0, lines - 1.0));
        for (int line = first; line <= last; ++line)
            if (const auto x = crossingOfRow(a, b, line + 0.5))
                crossings.emplace_back(line, std::clamp(*x, 0.0, 1.0 * width));
    });
    std::ranges::sort(crossings);

    // Each crossing steps the coverage up or down; a running sum along the row gives its value.
    Grid<float> coverage(width, height);
    float step = 1.0F / linesInRow;
    for (const auto& [line, x] : crossings) {
        const auto column = static_cast<int>(x);
        const auto past = static_cast<float>(x - column);
        if (column < width)
            coverage(column, line / linesInRow) += step * (1 - past);
        if (column + 1 < width)
            coverage(column + 1, line / linesInRow) += step * past;
        step = -step;
    }
    for (int y = 0; y < height; ++y)
        std::partial_sum(coverage.row(y).begin(), coverage.row(y).end(), coverage.row(y).begin());
    return coverage;
}

} // namespace terrastage
