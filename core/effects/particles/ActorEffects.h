#pragma once

#include "core/actors/ActorResults.h"
#include "core/effects/Effects.h"
#include "core/mesh/Camera.h"

namespace terrastage {

/// The dust that vehicles raise on dry ground, and the fire and smoke of wrecks. It follows from
/// their records alone.
void addActorEffects(const ActorResults& actors, const Effects& effects, const View& view,
                     Time time, double wetness, Particles& particles);

} // namespace terrastage
