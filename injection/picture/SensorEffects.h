#pragma once

#include "core/basics/Picture.h"
#include "core/basics/Time.h"

namespace terrastage {

/// What a sensor, and the lettering after it, do to a clean picture.
struct SensorEffects {
    double blurPx = 0;       ///< The standard deviation of a Gaussian.
    double noisePercent = 0; ///< The same, of full scale.
    bool timeCode = false;
    bool frameCounter = false;
};

/// The same frame number gives the same noise.
void applyEffects(Picture& picture, const SensorEffects& effects, Time time, std::int64_t frame);

} // namespace terrastage
