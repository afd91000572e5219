#include "core/terrain/shading/WildGround.h"

#include "core/basics/Noise.h"

namespace terrastage {
namespace {

/// From a table, since noise for each texel would cost more than the rest of the page.
float patchiness(const Vec2& place) {
    constexpr int side = 256;
    static const Grid<float> table = makeGrid(side + 1, side + 1, [](int x, int y) {
        return static_cast<float>(fractalNoise(7, Vec2(x, y) / 32, 4, 0.7, side / 32));
    });
    const auto wrapped = [](double value) {
        return value - side * static_cast<double>(floorToInt(value / side));
    };
    return table.bilinear(wrapped(place.x()), wrapped(place.y()));
}

/// Dry on ridges, green where water gathers and on slopes that face away from the sun, and stony
/// and then white with height.
Eigen::Array4f growthAt(float heightM, const Eigen::Array2f& slope, float hollowness, float patch) {
    const Eigen::Array4f dryGrass(0.57F, 0.55F, 0.37F, 0.62F);
    const Eigen::Array4f meadow(0.38F, 0.47F, 0.22F, 0.69F);
    const Eigen::Array4f thicket(0.25F, 0.36F, 0.17F, 0.93F);
    const Eigen::Array4f scree(0.50F, 0.48F, 0.47F, 0.5F);
    const Eigen::Array4f snow(1.06F, 1.10F, 1.17F, 0.1F);
    const float steepness = std::sqrt(slope.square().sum());
    const float damp =
        0.6F * hollowness - 0.9F * slope.y() + 0.4F * patch + 0.35F * std::min(steepness, 0.5F);
    Eigen::Array4f growth = mix(dryGrass, meadow, smoothstep(-0.55F, 0.25F, damp));
    growth = mix(growth, thicket, smoothstep(0.2F, 0.75F, damp));
    const float altitudeM = heightM + 150 * patch;
    growth = mix(growth, scree, smoothstep(1900.0F, 2600.0F, altitudeM - 300 * damp));
    growth =
        mix(growth, snow, smoothstep(2700.0F, 3000.0F, altitudeM + 350 * damp - 500 * steepness));
    growth.head<3>() *= 1 - ownShareOfWild;
    return growth;
}

} // namespace

Field growWild(const PageKey& key, const Lattice& lattice, const BaseSamples& base,
               const Overview& overview) {
    constexpr double patchM = 55;
    const auto cellM = static_cast<float>(lattice.cellM * spacingOf(base.window.level));
    Field field = emptyPageField();
    addToPage(field, key, base.window, [&](int x, int y) {
        const Vec2 cells = base.window.cellsOf(x, y);
        const Vec2 onOverview = cells * powerOfTwo(overview.window.level);
        return growthAt(base.heightsM(x, y), slopeAt(base.heightsM, x, y, cellM),
                        overview.hollowness.bilinear(onOverview.x(), onOverview.y()),
                        patchiness(cells * (lattice.cellM / patchM)));
    });
    return field;
}

} // namespace terrastage
