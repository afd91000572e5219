#pragma once

#include "core/mesh/Camera.h"
#include "core/world/Snapshot.h"

namespace terrastage {

class Program;
struct Frame;

/// What drifts with time all over a picture. Each moves in steps too small for this view to show,
/// so that a still picture need not be drawn anew for every frame.
struct Drift {
    /// No ground nearer than `dryWithinM`, on the level, shows as water.
    Drift(const Snapshot& snapshot, const View& view, double dryWithinM);

    Sky sky;   ///< For the light of the air.
    Vec3 disc; ///< Where the sun itself is drawn, or at night the moon.
    double cloudSeconds = 0;
    double waveSeconds = 0;
};

/// Whether there is a sea, with the eye above it.
bool seesSea(const Snapshot& snapshot, const View& view);

/// Sets the uniforms of water.glsl and sky.frag.
void bindWeather(Program& program, const Frame& frame);

} // namespace terrastage
