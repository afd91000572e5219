#pragma once

#include "core/effects/particles/Particles.h"
#include "core/terrain/materials/Material.h"

namespace terrastage {

/// What lies under a material's plants.
Colour thrownColourOf(const Material& material);
/// Paler than the soil that it comes from.
Colour dustColourOf(const LiveEffect& effect);

/// The size of a shell's effect, from that of its crater in soil. A small one throws its earth many
/// radii further than a large one.
double plumeRadiusM(double craterRadiusM);

double shellLifeS(double radiusM);
/// Whether all that is left of an effect is a shell's few wisps of smoke.
bool isFuming(const LiveEffect& effect);

/// Nothing of it gets farther from its centre by now.
double shellReachM(const LiveEffect& shell);

/// A crater event's flash, thrown soil and dust; or its splash. `detail` is the share of its
/// particles to make.
void addShell(const LiveEffect& shell, double detail, Particles& particles);
/// Only the jets of soil or water, which a large burst has too.
void addJets(const LiveEffect& effect, double detail, Particles& particles);

} // namespace terrastage
