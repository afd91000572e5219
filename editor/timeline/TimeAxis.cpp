#include "editor/timeline/TimeAxis.h"

namespace terrastage {

Time TimeAxis::stepOf(double widthPx) const {
    constexpr std::array stepsS{0.001,    0.002,    0.005,    0.01,     0.02,   0.05,   0.1,
                                0.2,      0.5,      1.0,      2.0,      5.0,    10.0,   30.0,
                                60.0,     120.0,    300.0,    600.0,    1800.0, 3600.0, 7200.0,
                                21'600.0, 43'200.0, 86'400.0, 432'000.0};
    const auto* step = std::ranges::lower_bound(stepsS, widthPx / pixelsPerSecond);
    return fromSeconds(step == stepsS.end() ? stepsS.back() : *step);
}

void TimeAxis::scroll(double pixels) {
    constexpr double marginPx = 12;
    firstS = std::clamp(firstS + pixels / pixelsPerSecond, -marginPx / pixelsPerSecond,
                        toSeconds(latestTime));
}

void TimeAxis::zoom(double factor, double x) {
    const Time pinned = timeAt(x);
    pixelsPerSecond = std::clamp(pixelsPerSecond * factor, 2e-4, 5000.0);
    scroll(xOf(pinned) - x);
}

void TimeAxis::fit(Time end, double widthPx) {
    constexpr double minS = 60;
    pixelsPerSecond = std::max(100.0, widthPx - leftPx) / std::max(minS, 1.2 * toSeconds(end));
    firstS = -1e9;
    scroll(0);
}

} // namespace terrastage
