#include "core/effects/particles/Smoke.h"

#include <unordered_map>

namespace terrastage {

namespace {

/// The particles' densities are summed on a grid, and each cell above a threshold gets one puff:
/// large and dark where the smoke is dense, and small and pale where it is thin.
void addCartoon(const LiveEffect& smoke, const std::vector<SmokeParticle>& sources, double detail,
                Particles& particles) {
    constexpr double threshold = 0.22;
    struct Cell {
        Eigen::Array3i index;
        double density = 0;
    };
    const double cellM = 0.7 * smoke.radiusM * (detail > 0.3 ? 1 : 1.6);
    // Puffs stand a little off their cells' centres, or they would be seen to lie in rows.
    const auto placeOf = [&](const Eigen::Array3i& index, Hash seed) -> Vec3 {
        const Vec3 shift(signedRandom(seed), signedRandom(scramble(seed)),
                         signedRandom(scramble(~seed)));
        return smoke.foot +
               cellM * (index.cast<double>().matrix() + Vec3(0, 0, 0.4) + 0.33 * shift);
    };
    std::unordered_map<Hash, Cell> cells;
    for (const SmokeParticle& source : sources) {
        const Eigen::Array3d centre = (source.place - smoke.foot) / cellM - Vec3(0, 0, 0.4);
        const Eigen::Array3i low = (centre - source.radiusM / cellM).ceil().cast<int>();
        const Eigen::Array3i high = (centre + source.radiusM / cellM).floor().cast<int>();
        for (int z = low.z(); z <= high.z(); ++z) {
            for (int y = low.y(); y <= high.y(); ++y) {
                for (int x = low.x(); x <= high.x(); ++x) {
                    const Hash seed = hashOf(x, y, z);
                    if (const double density = source.densityAt(placeOf({x, y, z}, seed));
                        density > 0)
                        cells.try_emplace(seed, Cell{{x, y, z}}).first->second.density += density;
                }
            }
        }
    }
    const Colour colour = linearOf(smoke.style.colour.value_or(Rgb{238, 238, 240}));
    for (const auto& [seed, cell] : cells) {
        const double excess = cell.density - threshold;
        if (excess > 0)
            particles.cartoon.push_back(
                {.place = placeOf(cell.index, seed),
                 .radiusM = cellM * (0.75 * settling(excess, 0.1) + 0.55 * settling(excess, 1.2)),
                 .colour = colour * static_cast<float>(1 - 0.8 * settling(excess, 1.2)),
                 .picture = static_cast<int>(seed % 4),
                 .spin = 0.3 * std::sin(smoke.ageS + static_cast<double>(seed % 64))});
    }
}

void addRealistic(const LiveEffect& smoke, const std::vector<SmokeParticle>& sources, double detail,
                  Particles& particles) {
    const Colour colour = linearOf(smoke.style.colour.value_or(Rgb{226, 226, 224}));
    for (const SmokeParticle& source : sources) {
        if (unitRandom(source.seed) > 2 * detail)
            continue;
        forShare(3, detail, source.seed, [&](RandomStream& random, double presence) {
            const Vec2 heading = random.heading();
            const double up = random.between(-0.1, 0.55);
            particles.soft.push_back(
                {.place = source.place + withHeight(0.4 * heading, up) * source.radiusM,
                 .radiusM = source.radiusM * random.between(0.65, 0.95),
                 .colour = colour * static_cast<float>(random.between(0.85, 1)),
                 .opacity = presence * std::min(1.0, 1.15 * source.density),
                 .picture = random.below(Puff::billows),
                 .spin =
                     random.between(0, 6) + 2.5 * random.between(-1, 1) * std::sqrt(source.life),
                 .wear = 0.35 * source.life,
                 .sunShare = 0.5 + up});
        });
    }
}

} // namespace

void addSmoke(const LiveEffect& smoke, const std::vector<SmokeParticle>& sources, double detail,
              Particles& particles) {
    (smoke.style.isCartoon ? addCartoon : addRealistic)(smoke, sources, detail, particles);
}

} // namespace terrastage
