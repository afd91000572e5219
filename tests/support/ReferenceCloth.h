#pragma once

#include "core/scenery/cloth/Cloth.h"

namespace terrastage {

/// A level square of 2 m, 5 m up, pinned at its corners.
Fabric squareOfCloth(int side, float stiffness);

/// Symplectic Euler on the same springs, with a little damping.
ClothPoints steppedExplicitly(const Fabric& fabric, float stepS, float seconds);

/// The most that a structural spring is longer than at rest, as a share; infinite once it has
/// diverged.
float strainOf(const Fabric& fabric, const ClothPoints& places);

} // namespace terrastage
