#include "core/terrain/shading/WildGround.h"

#include "core/terrain/shading/Patchiness.h"

namespace terrastage {

namespace {

using Eigen::Array4f;

struct Site {
    Eigen::Array2f slope;
    float aboveTreelineM;
    float dampness;
};

/// Dry on ridges, green where water gathers and on slopes that face away from the sun, bare where
/// it is steep, and stony and then white with height. `fine` frays the borders.
Array4f growthAt(const Site& site, float fine) {
    const Array4f dryGrass(0.53F, 0.495F, 0.365F, grainCode::grass - 0.03F);
    const Array4f meadow(0.37F, 0.43F, 0.255F, grainCode::grass + 0.01F);
    const Array4f woods(0.275F, 0.355F, 0.19F, grainCode::trees - 0.04F);
    const Array4f deepWoods(0.16F, 0.255F, 0.18F, grainCode::trees);
    const Array4f scree(0.47F, 0.45F, 0.425F, grainCode::stones + 0.03F);
    const Array4f rock(0.385F, 0.385F, 0.4F, grainCode::stones);
    const Array4f snow(1.02F, 1.06F, 1.12F, grainCode::smooth + 0.04F);

    const float steepness = std::sqrt(site.slope.square().sum());
    const float altitudeM = site.aboveTreelineM + 70 * fine;
    const float damp = site.dampness - 0.7F * site.slope.y() + 1.25F * std::min(steepness, 0.35F) +
                       0.2F * fine - smoothstep(-500.0F, 200.0F, altitudeM);
    Array4f growth = mix(dryGrass, meadow, smoothstep(-0.55F, 0.3F, damp + 0.2F * fine));
    growth = mix(growth, mix(woods, deepWoods, smoothstep(0.3F, 1.5F, damp + 0.4F * fine)),
                 smoothstep(0.27F, 0.5F, damp));

    const float exposure = steepness + 0.16F * fine - 0.16F * site.dampness;
    const float bareness = std::max(smoothstep(0.72F, 0.86F, exposure),
                                    smoothstep(-250.0F, 150.0F, altitudeM + 500 * exposure - 300));
    growth =
        mix(growth, mix(scree, rock, smoothstep(0.5F, 1.1F, exposure + 0.25F * fine)), bareness);
    growth =
        mix(growth, snow,
            smoothstep(330.0F, 430.0F,
                       altitudeM + 260 * site.dampness - 330 * site.slope.y() - 420 * exposure));
    growth.head<3>() *= 1 - ownShareOfWild;
    return growth;
}

} // namespace

Field growWild(const PageKey& key, const Lattice& lattice, const BaseSamples& base,
               const Overview& overview) {
    constexpr double broadUnitM = 40;
    const auto cellM = static_cast<float>(lattice.cellM * spacingOf(base.window.level));
    constexpr double fineUnitM = 6.3;
    const float fineShare =
        smoothstep(200.0F, 10.0F, cellM); // it would only flicker on a coarse page
    Field field = emptyPageField();
    addToPage(field, key, base.window, [&](int x, int y) {
        const Vec2 cells = base.window.cellsOf(x, y);
        const Vec2 onOverview = cells * powerOfTwo(overview.window.level);
        const Vec2 place = cells * lattice.cellM;
        const float broad = 0.7F * patchiness(place / broadUnitM) +
                            0.5F * patchiness(place.reverse() * (0.173 / broadUnitM));
        const float hollowness =
            std::clamp(overview.hollowness.bilinear(onOverview.x(), onOverview.y()), -1.0F, 1.5F);
        const Site site{slopeAt(base.heightsM, x, y, cellM),
                        base.heightsM(x, y) + 120 * broad - overview.climate.treelineM,
                        0.45F * hollowness + 0.38F * broad + overview.climate.wetness};
        return growthAt(site, fineShare * patchiness(place / fineUnitM));
    });
    return field;
}

} // namespace terrastage
