#pragma once

#include "core/basics/SharedCache.h"
#include "core/effects/particles/Particles.h"

namespace terrastage {

// After Zhan et al.: a flow carries a few particles, whose size and density are looked up by age.
// Lengths are in a screen's radii, so that one flow serves all sizes.

/// Where particles are at each age, in the steady flow round a warm source. The wind blows along x.
struct SmokePaths {
    static constexpr int paths = 24;
    static constexpr int ages = 48;

    /// `wind` is in metres a second, for a screen of the usual size.
    explicit SmokePaths(double wind);

    /// `life` runs from 0 to 1.
    Vec3 at(int path, double life) const;
    std::size_t bytes() const { return sizeof(SmokePaths); }

    std::array<std::array<Vec3, ages + 1>, paths> places;
};

struct SmokeParticle {
    Vec3 place;
    double radiusM;
    double density; ///< At its centre. 1 is fresh smoke.
    double life;
    Hash seed;

    double densityAt(const Vec3& point) const {
        return density * square(std::max(0.0, 1 - (point - place).squaredNorm() / square(radiusM)));
    }
};

double smokeParticleLifeS(double radiusM);
double smokeReachM(const LiveEffect& smoke);

std::vector<SmokeParticle> smokeParticles(const LiveEffect& smoke, SharedCache<SmokePaths>& cache,
                                          Surface& surface);

/// In its own style: see SmokePuffs.cpp.
void addSmoke(const LiveEffect& smoke, const std::vector<SmokeParticle>& sources, double detail,
              Particles& particles);

} // namespace terrastage
