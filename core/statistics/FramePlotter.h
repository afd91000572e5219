#pragma once

#include "core/statistics/FrameSummary.h"
#include "core/statistics/Trace.h"
#include "core/world/World.h"

namespace terrastage {

enum class FrameView { Time, Rate, Stages, Triangles, Scale, Histogram, Percentiles };

struct ShownRun {
    RunPointer run;
    int colour = 0;
};

/// Makes the charts of some runs. Stages and events are those of the first.
class FramePlotter {
public:
    struct Hit {
        const Run* run;
        std::size_t number;
        double x;

        const FrameRecord& frame() const { return run->frames[number]; }
    };

    /// Keeps what it has worked out for runs that it had before. The world gives the events.
    void study(const std::vector<ShownRun>& runs, FrameView view, FrameAxis axis,
               const WorldPointer& world);

    /// Limits the statistics, the histogram and the percentiles to a stretch of the axis.
    void select(const std::optional<Span>& selection);
    const std::optional<Span>& selection() const { return m_selection; }

    /// Otherwise its horizontal axis is frame time or a percentage.
    bool plotsFrames() const {
        return m_view != FrameView::Histogram && m_view != FrameView::Percentiles;
    }
    Span whole() const;
    /// A target of 0 is none.
    Plot plot(const Span& span, int widthPx, double targetFps) const;
    std::vector<std::pair<const Run*, FrameSummary>> summaries() const;

    /// Each run offers its slowest frame within `reach` across, and the nearest in height is
    /// chosen.
    std::optional<Hit> frameNear(const QPointF& point, double reach) const;
    /// Lines of text on what is there.
    QStringList describe(const QPointF& point, double reach) const;

private:
    struct Subject {
        Trace trace;
        int colour = 0;
        std::vector<std::size_t> drops = {}; ///< Indices along the trace.
        std::vector<StageInfo> stages = {};  ///< Those that it spent time in.
        FrameSummary summary = {};
        std::vector<double> sortedMs = {};
    };

    Subject makeSubject(const RunPointer& run) const;
    void tally(Subject& subject) const;
    void placeEvents(const World& world);
    Trace::Value thinnedBy() const;
    double heightOf(const FrameRecord& frame) const;
    Curve lineOf(const Subject& subject, const Span& span, int widthPx) const;
    void addTitles(Plot& plot) const;
    void addMarks(Plot& plot, int widthPx) const;

    FrameView m_view = FrameView::Time;
    FrameAxis m_axis = FrameAxis::WallTime;
    std::optional<Span> m_selection;
    std::vector<Subject> m_subjects;
    std::vector<Mark> m_events; ///< In order.
};

} // namespace terrastage
