#pragma once

#include "core/basics/Hash.h"
#include "core/terrain/Lattice.h"

namespace terrastage {

/// The bintree depth at which synthetic ground ends.
constexpr int deepestSyntheticDepth = 45;

/// Carries synthetic ground on below its stored grid, on demand: each hypotenuse's midpoint is
/// displaced by a random amount that shrinks with depth.
struct Detail {
    Hash seed = 0;
    double amplitudeM = 0; ///< The most that the middle of a base cell is displaced.

    Hash hash() const { return hashOf(seed, amplitudeM); }

    /// What the levels from 1 to `finestLevel` add at a point.
    double heightM(const Lattice& lattice, const Vec2& cells, int finestLevel) const;

    /// The most that all further splits can add inside a triangle of this depth.
    double boundM(const Lattice& lattice, int depth) const;
};

} // namespace terrastage
