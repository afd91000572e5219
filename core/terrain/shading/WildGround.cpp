#include "core/terrain/shading/WildGround.h"

#include "core/basics/Parallel.h"
#include "core/terrain/shading/Patchiness.h"

namespace terrastage {

namespace {

using Eigen::Array4f;

struct Site {
    Eigen::Array2f slope;
    float aboveTreelineM;
    float dampness;
    float fine; ///< Frays the borders.

    float steepness() const { return std::sqrt(slope.square().sum()); }
    float altitudeM() const { return aboveTreelineM + 70 * fine; }
    float exposure() const { return steepness() + 0.16F * fine - 0.16F * dampness; }
    float damp() const {
        return dampness - 0.7F * slope.y() + 1.25F * std::min(steepness(), 0.35F) + 0.2F * fine -
               smoothstep(-500.0F, 200.0F, altitudeM());
    }
    float bareness() const {
        return std::max(smoothstep(0.72F, 0.86F, exposure()),
                        smoothstep(-250.0F, 150.0F, altitudeM() + 500 * exposure() - 300));
    }
};

Site siteAt(const Lattice& lattice, const BaseSamples& base, const Overview& overview, int x,
            int y) {
    constexpr double broadUnitM = 40;
    constexpr double fineUnitM = 6.3;
    const auto cellM = static_cast<float>(lattice.cellM * spacingOf(base.window.level));
    const float fineShare =
        smoothstep(200.0F, 10.0F, cellM); // it would only flicker on a coarse page
    const Vec2 cells = base.window.cellsOf(x, y);
    const Vec2 onOverview = cells * powerOfTwo(overview.window.level);
    const Vec2 place = cells * lattice.cellM;
    const float broad = 0.7F * patchiness(place / broadUnitM) +
                        0.5F * patchiness(place.reverse() * (0.173 / broadUnitM));
    const float hollowness =
        std::clamp(overview.hollowness.bilinear(onOverview.x(), onOverview.y()), -1.0F, 1.5F);
    return {slopeAt(base.heightsM, x, y, cellM),
            base.heightsM(x, y) + 120 * broad - overview.climate.treelineM,
            0.45F * hollowness + 0.38F * broad + overview.climate.wetness,
            fineShare * patchiness(place / fineUnitM)};
}

/// Dry on ridges, green where water gathers and on slopes that face away from the sun, bare where
/// it is steep, and stony and then white with height. Nothing in it looks like trees.
Array4f growthAt(const Site& site) {
    const Array4f dryGrass(0.53F, 0.495F, 0.365F, grainCode::grass - 0.03F);
    const Array4f meadow(0.37F, 0.43F, 0.255F, grainCode::grass + 0.01F);
    const Array4f lush(0.3F, 0.395F, 0.21F, grainCode::grass + 0.01F);
    const Array4f scree(0.47F, 0.45F, 0.4F, grainCode::stones + 0.03F);
    const Array4f rock(0.39F, 0.385F, 0.365F, grainCode::stones);
    const Array4f snow(1.02F, 1.06F, 1.12F, grainCode::smooth + 0.04F);

    const float fine = site.fine;
    const float altitudeM = site.altitudeM();
    const float damp = site.damp();
    const float exposure = site.exposure();
    Array4f growth = mix(dryGrass, meadow, smoothstep(-0.55F, 0.3F, damp + 0.2F * fine));
    growth = mix(growth, lush, smoothstep(0.2F, 1.0F, damp + 0.3F * fine));
    growth = mix(growth, mix(scree, rock, smoothstep(0.5F, 1.1F, exposure + 0.25F * fine)),
                 site.bareness());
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
    Field field = emptyPageField();
    addToPage(field, key, base.window,
              [&](int x, int y) { return growthAt(siteAt(lattice, base, overview, x, y)); });
    return field;
}

Grid<std::uint8_t> suitsWoods(const Window& window, BaseReader& base, const Overview& overview) {
    const Window wider{window.level, window.x - 1, window.y - 1, window.width + 2,
                       window.height + 2};
    const BaseSamples samples{wider, base.samples(wider)};
    Grid<std::uint8_t> suits(window.width, window.height);
    parallelFor(0, window.height, [&](int y) {
        for (int x = 0; x < window.width; ++x) {
            const Site site = siteAt(base.ground().lattice(), samples, overview, x + 1, y + 1);
            suits(x, y) = site.damp() > 0.39F && site.bareness() < 0.5F ? 1 : 0;
        }
    });
    return suits;
}

} // namespace terrastage
