#pragma once

#include "core/statistics/Run.h"

#include <span>

namespace terrastage {

/// `statistics` defines each.
struct FrameSummary {
    double frames = 0;
    double averageFps = 0;
    double lowFps = 0;
    double lowAtPercentileFps = 0;
    double lowByTimeFps = 0;
    double medianMs = 0;
    double maxMs = 0;
    double triangles = 0;
    double lodMs = 0;
    double drawMs = 0;
    double cardDrops = 0;
    double scale = 0;
    double effectsScale = 0;
    double repeats = 0;
    double slowestRepeatFps = 0;
    double fastestRepeatFps = 0;
};

struct Statistic {
    const char* key; ///< In JSON and tables.
    double FrameSummary::*value;
    int decimals;
    bool needsOwnLog;
    QString title;
    QString definition;
};

std::vector<Statistic> statistics();
/// The spread of a run that has repeats.
std::vector<Statistic> repeatStatistics();

/// Gathers frames in any order.
class FrameTally {
public:
    void add(const FrameRecord& frame);
    FrameSummary summary();
    /// The fastest first.
    const std::vector<double>& sortedMs();

private:
    FrameSummary m_sums;
    std::vector<double> m_framesMs;
    std::vector<std::pair<double, double>> m_repeats; ///< The frames and the time of each.
    bool m_isSorted = true;
};

FrameSummary summariseFrames(std::span<const FrameRecord> frames);

} // namespace terrastage
