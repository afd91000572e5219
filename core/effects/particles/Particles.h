#pragma once

#include "core/effects/Effect.h"

namespace terrastage {

/// A picture that faces the eye.
struct Puff {
    // The pictures of the soft atlas. The cartoon atlas has four.
    static constexpr int billows = 4;
    static constexpr int firstRagged = 4;
    static constexpr int raggeds = 3;
    static constexpr int halo = 7; ///< It adds light, and hides nothing.

    Vec3 place = Vec3::Zero();
    double radiusM = 1;
    Colour colour = Colour::Zero();
    double opacity = 1;
    int picture = 0;
    double spin = 0;
    Vec3 stretchM = Vec3::Zero(); ///< Added to its radius, in this direction.
    double wear = 0;              ///< From 0 to 1, it loses its thinner parts.
    double glow = 0;              ///< As Blast::glowAt.
    double sunShare = 1;          ///< That gets past the other puffs.
    double warmingK = 1;          ///< Over the air, apart from its glow.
    double fineness = 0.5;        ///< From 0 for earth to 1 for smoke, which infrared gets through.
};

/// A clod or a stone.
struct Speck {
    Vec3 place = Vec3::Zero();
    double sizeM = 1;
    Colour colour = Colour::Zero();
};

struct Particles {
    std::vector<Puff> soft;
    std::vector<Puff> cartoon;
    std::vector<Speck> specks;
};

/// Calls `make(chance, presence)` for a share of so many particles, and at least two. The last
/// fades in with the share.
void forShare(int count, double share, Hash seed, const auto& make) {
    const double wanted = std::min(std::max(count * share, 2.0), 1.0 * count);
    for (int index = 0; index < wanted; ++index) {
        RandomStream random(hashOf(seed, index));
        make(random, std::min(1.0, wanted - index));
    }
}

/// Rises from 0 toward 1.
inline double settling(double ageS, double timeS) {
    return 1 - std::exp(-ageS / timeS);
}

} // namespace terrastage
