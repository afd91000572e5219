#pragma once

#include "core/mesh/Camera.h"
#include "core/scenario/Scenario.h"

#include <QImage>

namespace terrastage {

/// In high quality, on a thread of its own, since EGL cannot be current beside GLX.
QImage render(const Scenario& scenario, Time time, const Camera& camera, int width, int height);

/// Looking along a bearing from a spot, and toward it from 50 m, 300 m and 5 km up: at noon, at
/// dusk and in fog. Below them is a fresh crater field from 5 m, which is dug at `shelled`.
QImage contactSheet(Scenario scenario, const Vec2& spot, double bearingDegrees,
                    const Vec2& shelled);

/// The sample's thermal sight in both bands: by day, and below that by night.
QImage infraredSheet(const Scenario& sample);

} // namespace terrastage
