#include "core/terrain/materials/GroundFilter.h"

#include "core/basics/Parallel.h"
#include "core/geography/Tracing.h"

namespace terrastage {
namespace {

/// Square cells over a box, as fine as is quick.
Lattice sampling(const Box2& box, double finestM, int maxSamples) {
    const double spacingM = std::max(finestM, box.sizes().maxCoeff() / maxSamples);
    const Vec2 cells = box.sizes() / spacingM;
    return {box.min(), spacingM, static_cast<int>(cells.x()) + 2, static_cast<int>(cells.y()) + 2};
}

/// Positive inside, and in proportion near the limits, so that outlines are smooth.
double margin(const GroundFilter::Range& range, double value, double scale) {
    constexpr double onTheLimit = 1e-4;
    return range.isOn ? std::min(value - range.least, range.most - value) / scale + onTheLimit : 1;
}

Grid<float> marginsOn(const Lattice& samples, const Ground& ground, const GroundFilter& filter) {
    const double stepM = ground.lattice().cellM / 2;
    GroundFilter::Range slopes = filter.slopeDegrees;
    if (slopes.least <= 0)
        slopes.least = -90; // level ground is well inside
    const auto marginAt = [&](const Vec2& place, GroundReader& reader) {
        const auto rise = [&](const Vec2& step) {
            return slopes.isOn ? reader.heightM(place + step) - reader.heightM(place - step) : 0;
        };
        const double slope =
            degrees(std::atan2(std::hypot(rise({stepM, 0}), rise({0, stepM})), 2 * stepM));
        const double heightM = filter.heightM.isOn ? reader.heightM(place) : 0;
        return static_cast<float>(std::clamp(
            std::min(margin(slopes, slope, 20), margin(filter.heightM, heightM, samples.cellM)),
            -1.0, 1.0));
    };
    constexpr int bandRows = 16;
    Grid<float> margins(samples.columns, samples.rows);
    parallelFor(0, (samples.rows + bandRows - 1) / bandRows, [&](int band) {
        GroundReader reader(ground);
        for (int y = band * bandRows; y < std::min(samples.rows, (band + 1) * bandRows); ++y)
            for (int x = 0; x < samples.columns; ++x)
                margins(x, y) = marginAt(samples.toMap(Vec2(x, y)), reader);
    });
    return margins;
}

} // namespace

Shape filterShape(const Shape& shape, const Ground& ground, const GroundFilter& filter) {
    const Box2 extent = ground.lattice().extent();
    const Box2 box = shape.bounds().intersection(extent);
    if (shape.isEmpty() || box.isEmpty())
        return {};
    Shape onTerrain =
        extent.contains(shape.bounds()) ? shape : shape.intersected(Shape::box(extent));
    if (!filter.slopeDegrees.isOn && !filter.heightM.isOn)
        return onTerrain;
    const Lattice samples = sampling(box, ground.lattice().cellM / 4, 256);
    return onTerrain.intersected(
        traceField(marginsOn(samples, ground, filter), samples.origin, samples.cellM));
}

Shape floodFill(const Vec2& place, double reachM, const Ground& ground,
                const MaterialMap& materials, const GroundFilter& filter) {
    const Box2 extent = ground.lattice().extent();
    if (!extent.contains(place))
        return {};
    const Box2 box = boxAround(place, reachM).intersection(extent);
    // Materials have sharp edges, but the ground is read no finer than for a brush.
    const Lattice samples = sampling(box, 0, 640);
    const Lattice coarse = sampling(box, ground.lattice().cellM / 4, 640);
    const Grid<float> read = marginsOn(coarse, ground, filter);
    const double scale = samples.cellM / coarse.cellM;
    const Grid<float> margins = makeGrid(samples.columns, samples.rows, [&](int x, int y) {
        return read.bilinear(x * scale, y * scale);
    });
    Grid<float> field = makeGrid(samples.columns, samples.rows, [&](int x, int y) {
        return margins(x, y) > 0 ? -1.0F : margins(x, y) - 1e-6F;
    });

    GroundReader reader(ground);
    const auto materialAt = [&](const Vec2& spot) {
        return &materials.at(spot, reader.heightM(spot));
    };
    const Material* wanted = materialAt(place);
    Grid<std::uint8_t> isSeen(samples.columns, samples.rows);
    std::vector<Eigen::Vector2i> open{samples.toCells(place).array().round().cast<int>()};
    while (!open.empty()) {
        const int x = open.back().x();
        const int y = open.back().y();
        open.pop_back();
        if (!field.contains(x, y) || std::exchange(isSeen(x, y), 1) != 0 || margins(x, y) <= 0)
            continue;
        const Vec2 spot = samples.toMap(Vec2(x, y));
        if (materialAt(spot) != wanted)
            continue;
        field(x, y) = std::min(
            margins(x, y), static_cast<float>((reachM - (spot - place).norm()) / samples.cellM));
        if (field(x, y) > 0)
            open.insert(open.end(), {{x + 1, y}, {x - 1, y}, {x, y + 1}, {x, y - 1}});
    }
    return filterShape(traceField(field, samples.origin, samples.cellM), ground, {});
}

} // namespace terrastage
