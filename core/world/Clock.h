#pragma once

#include "core/basics/Time.h"

#include <algorithm>

namespace terrastage {

/// Ties scenario time to the wall clock, so that any thread can tell the time with no ticks from
/// the window.
struct ClockAnchor {
    using WallTime = std::chrono::steady_clock::time_point;

    Time time{};
    WallTime wall{};
    double speed = 0; ///< 0 when paused, and negative in reverse.
    Time end = latestTime;

    Time at(WallTime now) const {
        const double elapsedS = std::chrono::duration<double>(now - wall).count();
        return speed == 0 ? time
                          : std::clamp(time + fromSeconds(speed * elapsedS), Time::zero(),
                                       std::max(end, time));
    }
};

} // namespace terrastage
