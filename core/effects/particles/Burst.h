#pragma once

#include "core/effects/particles/Debris.h"
#include "core/effects/particles/Particles.h"

namespace terrastage {

/// Nothing of a burst's particles or its cloud gets farther from its centre by now.
double burstReachM(const LiveEffect& burst);

/// Dark with soot at first, and paler as its water condenses.
Colour capColourOf(const LiveEffect& burst);
/// Spray soon quenches the fire of a burst at sea.
double fireGlowOf(const LiveEffect& burst);

/// All of a large burst but its cloud and its shock wave: the jets, the surge along the ground and,
/// at sea, the water column.
void addBurst(const LiveEffect& burst, double detail, Particles& particles);
void addDebris(const LiveEffect& burst, const Debris& debris, double detail, Particles& particles);

} // namespace terrastage
