#pragma once

#include "core/basics/Grid.h"
#include "core/scenario/Sensors.h"

namespace terrastage {

/// What falls on a detector, with the top row first: a plane of infrared radiance, or a plane of
/// levels from 0 to 1 for each channel of the picture.
using Signal = std::vector<Grid<float>>;

Signal signalOf(const Picture& picture);

/// Whether the detector leaves a picture of light as it is.
bool isFlawless(const SensorSpec& sensor);

/// The window of the fixed gain, from black to white, in kelvins over the air.
constexpr float fixedWindowFromK = -12.6F;
constexpr float fixedWindowK = 42;

/// Blur, the pixels' own faults, noise, and then the gain. The same `moment` and seed give the same
/// noise. `infrared` is null for light.
void detect(Signal signal, const SensorSpec& sensor, const InfraredLight* infrared, Hash moment,
            Picture& picture);

/// The moments before a frame's time whose mean is its signal, the earliest first and ending with
/// 0. More are needed the more pixels the picture moves in a second.
std::vector<Time> momentsOfExposure(const SensorSpec& sensor, double pixelsPerSecond);

} // namespace terrastage
