#pragma once

#include "core/basics/SharedCache.h"
#include "core/effects/Effect.h"

namespace terrastage {

constexpr double gravityMps2 = 9.81;

/// Something that feels gravity alone.
struct Throw {
    Vec3 from;
    Vec3 velocityMps;

    Vec3 at(double ageS) const {
        return from + velocityMps * ageS - Vec3(0, 0, gravityMps2 * square(ageS) / 2);
    }
};

/// What a burst throws out, once, from a disc. It follows from the seed, and not from where the
/// viewer is.
struct Debris {
    struct Piece {
        Throw thrown;
        double landsS; ///< It lies there from then on.
        double sizeM;

        Vec3 at(double ageS) const { return thrown.at(std::min(ageS, landsS)); }
    };

    std::vector<Piece> pieces;

    std::size_t bytes() const { return sizeof(Debris) + pieces.size() * sizeof(Piece); }
};

/// None for a burst whose fireball is well clear of the ground.
Debris throwDebris(const LiveEffect& burst, Surface& surface);

} // namespace terrastage
