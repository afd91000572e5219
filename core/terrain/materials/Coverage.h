#pragma once

#include "core/basics/Grid.h"
#include "core/geography/Shape.h"
#include "core/terrain/Lattice.h"

namespace terrastage {

/// The share of each pixel that a shape covers, for square pixels of side `pixelM` whose first is
/// centred on `firstCentre`. Exact along a row, and sampled four times across it.
Grid<float> coverageOf(const Shape& shape, const Vec2& firstCentre, double pixelM, int width,
                       int height);

/// The samples of a grid that a box touches.
inline Eigen::AlignedBox2i samplesUnder(const Box2& box, const Lattice& grid) {
    const Box2 cells = grid.toCells(box);
    const Eigen::Array2d last = grid.lastSample();
    return {cells.min().array().floor().max(0).min(last + 1).cast<int>().matrix(),
            cells.max().array().ceil().max(-1).min(last).cast<int>().matrix()};
}

/// Calls `visit(index, share)` for each sample of a grid whose square a shape covers any of.
void forEachCovered(const Shape& shape, const Lattice& grid, const auto& visit) {
    const Eigen::AlignedBox2i part = samplesUnder(shape.bounds(), grid);
    if (part.isEmpty())
        return;
    const Grid<float> coverage = coverageOf(shape, grid.toMap(Vec2(part.min().cast<double>())),
                                            grid.cellM, part.sizes().x() + 1, part.sizes().y() + 1);
    for (int y = 0; y < coverage.height(); ++y)
        for (int x = 0; x < coverage.width(); ++x)
            if (coverage(x, y) > 1e-3F)
                visit(static_cast<std::size_t>(part.min().y() + y) * grid.columns + part.min().x() +
                          x,
                      std::min(coverage(x, y), 1.0F));
}

} // namespace terrastage
