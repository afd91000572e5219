#pragma once

#include "core/basics/Time.h"

namespace terrastage {

/// Where times lie across the timeline.
struct TimeAxis {
    static constexpr double leftPx = 96; ///< The lanes' names stand before it.

    double firstS = 0;
    double pixelsPerSecond = 10;

    double xOf(Time time) const { return leftPx + (toSeconds(time) - firstS) * pixelsPerSecond; }
    Time timeAt(double x) const { return fromSeconds(firstS + (x - leftPx) / pixelsPerSecond); }

    /// A round step that is at least this wide.
    Time stepOf(double widthPx) const;
    void scroll(double pixels);
    /// The time at `x` stays there.
    void zoom(double factor, double x);
    void fit(Time end, double widthPx);
};

} // namespace terrastage
