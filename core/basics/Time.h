#pragma once

#include <QString>

#include <chrono>
#include <cmath>

namespace terrastage {

/// Scenario time. Whole microseconds, so that every station orders events alike.
using Time = std::chrono::microseconds;

constexpr Time tick{1};
constexpr Time latestTime = std::chrono::days(30);

inline Time fromSeconds(double seconds) {
    return Time(std::llround(seconds * 1e6));
}

inline double toSeconds(Time time) {
    return static_cast<double>(time.count()) / 1e6;
}

/// `01:02:05.3`, cut to the given number of decimals.
QString formatClock(Time time, int decimals = 1);

/// Wall-clock milliseconds, for measurements only.
class Stopwatch {
public:
    /// The time since the last lap, or since construction.
    double lapMs();

private:
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
};

} // namespace terrastage
