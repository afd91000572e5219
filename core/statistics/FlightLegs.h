#pragma once

#include "core/statistics/Run.h"

namespace terrastage {

/// A stretch of the way that a run's camera took, with its mean frame time over all repeats.
struct FlightLeg {
    std::vector<Vec2> places;
    double frameMs = 0;
};

/// About so many, each of as many frames. A leg ends where the camera jumps.
std::vector<FlightLeg> legsOf(const Run& run, std::size_t count);

} // namespace terrastage
