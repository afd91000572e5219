#include "core/terrain/shading/WildGround.h"

#include "core/terrain/shading/Patchiness.h"

namespace terrastage {
namespace {

/// Dry on ridges, green where water gathers and on slopes that face away from the sun, bare where
/// it is steep, and stony and then white with height.
Eigen::Array4f growthAt(float heightM, const Eigen::Array2f& slope, float hollowness, float patch) {
    const Eigen::Array4f dryGrass(0.56F, 0.53F, 0.38F, grainCode::grass - 0.03F);
    const Eigen::Array4f meadow(0.40F, 0.47F, 0.26F, grainCode::grass + 0.01F);
    const Eigen::Array4f woods(0.30F, 0.40F, 0.22F, grainCode::trees - 0.03F);
    const Eigen::Array4f rock(0.48F, 0.46F, 0.45F, grainCode::stones);
    const Eigen::Array4f snow(1.06F, 1.10F, 1.17F, grainCode::smooth + 0.04F);
    const float steepness = std::sqrt(slope.square().sum());
    const float damp =
        0.55F * hollowness - 0.7F * slope.y() + 0.3F * patch + 0.9F * std::min(steepness, 0.35F);
    Eigen::Array4f growth = mix(dryGrass, meadow, smoothstep(-0.6F, 0.3F, damp));
    growth = mix(growth, woods, smoothstep(0.2F, 0.7F, damp));
    const float altitudeM = heightM + 120 * patch;
    const float bareness =
        std::max(smoothstep(0.68F, 0.95F, steepness + 0.12F * (patch - hollowness)),
                 smoothstep(1950.0F, 2450.0F, altitudeM - 200 * damp));
    growth = mix(growth, rock, bareness);
    growth =
        mix(growth, snow, smoothstep(2450.0F, 2700.0F, altitudeM + 300 * damp - 600 * steepness));
    growth.head<3>() *= 1 - ownShareOfWild;
    return growth;
}

} // namespace

Field growWild(const PageKey& key, const Lattice& lattice, const BaseSamples& base,
               const Overview& overview) {
    constexpr double patchM = 40;
    const auto cellM = static_cast<float>(lattice.cellM * spacingOf(base.window.level));
    Field field = emptyPageField();
    addToPage(field, key, base.window, [&](int x, int y) {
        const Vec2 cells = base.window.cellsOf(x, y);
        const Vec2 onOverview = cells * powerOfTwo(overview.window.level);
        const Vec2 place = cells * (lattice.cellM / patchM);
        const float patch =
            0.7F * patchiness(place) + 0.5F * patchiness(Vec2(place.y(), place.x()) * 0.173);
        return growthAt(base.heightsM(x, y), slopeAt(base.heightsM, x, y, cellM),
                        overview.hollowness.bilinear(onOverview.x(), onOverview.y()), patch);
    });
    return field;
}

} // namespace terrastage
