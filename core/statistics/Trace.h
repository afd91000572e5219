#pragma once

#include "core/statistics/Plot.h"
#include "core/statistics/Run.h"

#include <span>

namespace terrastage {

enum class FrameAxis { WallTime, Number, ScenarioTime };

/// A run's frames in their order along an axis. It finds the extremes of a value over any stretch
/// in logarithmic time, so that a chart of a million frames redraws as fast as a short one.
class Trace {
public:
    using Value = double (*)(const FrameRecord&);

    /// Indices of frames along the axis.
    struct Extremes {
        std::uint32_t lowest = 0;
        std::uint32_t highest = 0;
    };

    Trace(RunPointer run, FrameAxis axis, Value value);

    bool isOf(const RunPointer& run, FrameAxis axis, Value value) const {
        return run == m_run && axis == m_axis && value == m_value;
    }
    const Run& run() const { return *m_run; }
    /// Empty where the run has no such axis.
    std::span<const double> places() const { return m_places; }
    std::size_t numberAt(std::size_t index) const { return m_numbers[index]; }
    const FrameRecord& frameAt(std::size_t index) const { return m_run->frames[numberAt(index)]; }

    /// The first index in a span, and the one after its last.
    std::pair<std::size_t, std::size_t> indicesIn(const Span& span) const;
    /// There must be a frame from `first` to before `end`.
    Extremes extremesOf(std::size_t first, std::size_t end) const;
    /// For each of so many equal parts of the span that has frames, and for the frame beyond either
    /// end.
    std::vector<Extremes> thinned(const Span& span, int parts) const;

private:
    Extremes merged(const Extremes& one, const Extremes& other) const;

    RunPointer m_run;
    FrameAxis m_axis;
    Value m_value;
    std::vector<std::uint32_t> m_numbers;
    std::vector<double> m_places;
    std::vector<float> m_values;
    std::vector<Extremes> m_tree; ///< Node n has the children 2n and 2n + 1; the leaves come last.
};

} // namespace terrastage
