#pragma once

#include "core/statistics/Plot.h"
#include "core/statistics/Run.h"

namespace terrastage {

/// One figure, or one stage's mean time, in two runs.
struct FigureChange {
    QString key; ///< In JSON.
    QString title;
    int decimals = 2;
    double base = 0;
    double value = 0;
    std::optional<double> percent = {}; ///< None from a base of 0.
    std::optional<Span> interval = {};  ///< At 95 %, of that.

    bool isBeyondNoise() const { return interval && (interval->from > 0 || interval->to < 0); }
};

/// An empty value is the default.
struct SettingChange {
    QString name;
    QString base;
    QString value;
};

/// The mean frame times in a stretch of the scenario's clock.
struct ClockPart {
    Span seconds;
    double baseMs = 0;
    double ms = 0;
    std::optional<Stage> stage = {}; ///< That moved most, in the same direction.
};

/// How a run differs from a baseline. Neighbouring frames are not independent samples, so the
/// intervals come from leaving out whole repeats or blocks in turn: the jackknife, with Student's
/// t.
struct RunComparison {
    enum class Method {
        None, ///< There are too few frames.
        Blocks,
        PairedBlocks, ///< Both runs show the same things, block for block.
        Repeats,      ///< Of one run, or of both.
    };

    RunComparison(const Run& base, const Run& run);

    const FigureChange& rate() const { return figures.front(); }

    // In sentences.
    QString verdict() const;
    QString describeMethod() const;
    QString describeSettings() const;
    /// Empty where the runs did not play the same span.
    QString describeClock() const;

    Plot plotClock(const QString& baseName, const QString& name) const;

    Method method = Method::None;
    std::vector<FigureChange> figures;
    std::vector<FigureChange> stages;
    std::vector<SettingChange> settings;
    std::vector<ClockPart> clock;
    std::optional<ClockPart> widestGap; ///< Round the part in which they differ most.
};

/// With its sign, as in "+3.2 %".
QString describePercent(double percent);
QString describeInterval(const Span& percents);

} // namespace terrastage
