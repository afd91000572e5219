#include "core/statistics/FramePlotter.h"

#include "core/statistics/Distributions.h"

namespace terrastage {

namespace {

constexpr std::chrono::seconds longestStep(5); // of the playhead; any longer is a seek

/// Each part of the span shows the stages of its slowest frame, so that a spike keeps its cause.
/// Where no frame lies within `widestGap`, there is nothing.
std::vector<Curve> stackStages(const Trace& trace, const std::vector<StageInfo>& used,
                               const Span& span, int parts, double widestGap) {
    std::vector<Curve> bands;
    bands.reserve(used.size() + 1);
    for (const StageInfo& info : used)
        bands.push_back({info.title, Curve::Kind::Band, static_cast<int>(info.stage)});
    bands.push_back({Text::tr("Whole frame"), Curve::Kind::Line, -1});
    for (const Trace::Extremes& part : trace.thinned(span, parts)) {
        const FrameRecord& frame = trace.frameAt(part.highest);
        const double x = trace.places()[part.highest];
        if (const QList<QPointF>& line = bands.back().points;
            !line.empty() && x - line.back().x() > widestGap + 2 * span.length() / parts)
            for (const double edge : {line.back().x(), x})
                for (Curve& band : bands)
                    band.points.emplaceBack(edge, 0);
        double topMs = 0;
        for (std::size_t band = 0; band < used.size(); ++band)
            bands[band].points.emplaceBack(x, topMs += frame.ms(used[band].stage));
        bands.back().points.emplaceBack(x, frame.frameMs);
    }
    return bands;
}

/// The first of some items in each pixel of a span. `placeOf` must rise along them.
template <class Item>
std::vector<Item> onePerPixel(const std::vector<Item>& items, const Span& span, int widthPx,
                              const auto& placeOf) {
    std::vector<Item> kept;
    for (auto item = std::ranges::lower_bound(items, span.from, {}, placeOf);
         item != items.end() && placeOf(*item) <= span.to;
         item =
             std::ranges::upper_bound(items, placeOf(*item) + span.length() / widthPx, {}, placeOf))
        kept.push_back(*item);
    return kept;
}

Curve effectsScaleOf(const Trace& trace, const Span& span, int widthPx) {
    Curve curve{Text::tr("Effects' scale"), Curve::Kind::Dashed, -1};
    for (const Trace::Extremes& part : trace.thinned(span, widthPx))
        curve.points.emplaceBack(trace.places()[part.lowest],
                                 100.0 * trace.frameAt(part.lowest).effectsScale);
    return curve;
}

QStringList describeFrame(const FramePlotter::Hit& hit) {
    const FrameRecord& frame = hit.frame();
    QStringList lines{
        Text::tr("%1, frame %L2").arg(hit.run->name).arg(hit.run->firstNumber + hit.number),
        Text::tr("%L1 ms, %L2 fps")
            .arg(frame.frameMs, 0, 'f', 2)
            .arg(1000 / std::max(frame.frameMs, 1e-3), 0, 'f', 1)};
    if (hit.run->ground != 0)
        lines.back() += Text::tr(", at %1").arg(formatClock(frame.scenarioTime, 2));
    if (frame.triangles > 0)
        lines.back() += Text::tr(", %L1 triangles").arg(frame.triangles);
    if (frame.scale < 1 || frame.effectsScale < 1)
        lines << Text::tr("Drawn at %L1 % of the width, effects at %L2 %")
                     .arg(std::lround(100 * frame.scale))
                     .arg(std::lround(100 * frame.effectsScale));
    std::vector<StageInfo> spent = stages();
    std::erase_if(spent, [&](const StageInfo& info) { return frame.ms(info.stage) < 0.05; });
    std::ranges::sort(spent, std::greater(),
                      [&](const StageInfo& info) { return frame.ms(info.stage); });
    QStringList parts;
    for (const StageInfo& info : spent)
        parts << Text::tr("%1 %L2").arg(info.title).arg(frame.ms(info.stage), 0, 'f', 1);
    if (!parts.isEmpty())
        lines << parts.join(", ");
    if (frame.cardDrops > 0)
        lines << Text::tr("Dropped by the card's feed: %L1").arg(frame.cardDrops);
    return lines;
}

} // namespace

Trace::Value FramePlotter::thinnedBy() const {
    if (m_view == FrameView::Triangles)
        return [](const FrameRecord& frame) { return 1.0 * frame.triangles; };
    if (m_view == FrameView::Scale)
        return [](const FrameRecord& frame) { return 100.0 * frame.scale; };
    return [](const FrameRecord& frame) { return frame.frameMs; };
}

double FramePlotter::heightOf(const FrameRecord& frame) const {
    constexpr double shortestMs = 0.1; // some tools log a first frame of 0 ms
    return m_view == FrameView::Rate ? 1000 / std::max(frame.frameMs, shortestMs)
                                     : thinnedBy()(frame);
}

void FramePlotter::study(const std::vector<ShownRun>& runs, FrameView view, FrameAxis axis,
                         const WorldPointer& world) {
    m_view = view;
    if (std::exchange(m_axis, axis) != axis)
        m_selection.reset();
    std::vector<Subject> before = std::exchange(m_subjects, {});
    for (const ShownRun& shown : runs) {
        const auto known = std::ranges::find_if(before, [&](const Subject& subject) {
            return subject.trace.isOf(shown.run, axis, thinnedBy());
        });
        m_subjects.push_back(known == before.end() ? makeSubject(shown.run) : std::move(*known));
        m_subjects.back().colour = shown.colour;
    }
    std::erase_if(m_subjects,
                  [](const Subject& subject) { return subject.trace.places().empty(); });
    m_events.clear();
    if (world && !m_subjects.empty() &&
        m_subjects.front().trace.run().mayShow(world->scenario().base->facts().hash))
        placeEvents(*world);
}

FramePlotter::Subject FramePlotter::makeSubject(const RunPointer& run) const {
    Subject subject{Trace(run, m_axis, thinnedBy())};
    for (std::size_t index = 0; index < subject.trace.places().size(); ++index)
        if (subject.trace.frameAt(index).cardDrops > 0)
            subject.drops.push_back(index);
    for (const StageInfo& info : stages())
        if (std::ranges::any_of(run->frames,
                                [&](const FrameRecord& frame) { return frame.ms(info.stage) > 0; }))
            subject.stages.push_back(info);
    tally(subject);
    return subject;
}

void FramePlotter::tally(Subject& subject) const {
    const Trace& trace = subject.trace;
    FrameTally frames;
    for (auto [index, end] = trace.indicesIn(m_selection.value_or(Span{-HUGE_VAL, HUGE_VAL}));
         index < end; ++index)
        frames.add(trace.frameAt(index));
    subject.summary = frames.summary();
    subject.sortedMs = frames.sortedMs();
}

void FramePlotter::select(const std::optional<Span>& selection) {
    if (std::exchange(m_selection, selection) != selection)
        for (Subject& subject : m_subjects)
            tally(subject);
}

/// Along a run's own axes an event stands at each frame that played across it.
void FramePlotter::placeEvents(const World& world) {
    const auto& schedule = world.schedule();
    const auto isMarked = [](const Scheduled& entry) {
        return entry.happens() && !isGroup(entry.event->type);
    };
    const auto mark = [&](const Scheduled& entry, double x) {
        if (isMarked(entry))
            m_events.push_back({x, titleOf(*entry.event)});
    };
    if (m_axis == FrameAxis::ScenarioTime) {
        for (const Scheduled& entry : schedule)
            mark(entry, toSeconds(entry.time));
        return;
    }
    const Trace& trace = m_subjects.front().trace;
    for (std::size_t index = 1; index < trace.places().size(); ++index) {
        const auto [from, to] =
            std::minmax(trace.frameAt(index - 1).scenarioTime, trace.frameAt(index).scenarioTime);
        if (from == to || to - from > longestStep)
            continue;
        auto entry = std::ranges::upper_bound(schedule, from, {}, &Scheduled::time);
        while (entry != schedule.end() && entry->time <= to && !isMarked(*entry))
            ++entry;
        if (entry != schedule.end() && entry->time <= to)
            mark(*entry, trace.places()[index]);
    }
}

Span FramePlotter::whole() const {
    if (m_view == FrameView::Percentiles)
        return {0, 100};
    Span span{HUGE_VAL, -HUGE_VAL};
    for (const Subject& subject : m_subjects) {
        const std::span values = plotsFrames() ? subject.trace.places() : subject.sortedMs;
        if (!values.empty())
            span = {std::min(span.from, values.front()), std::max(span.to, values.back())};
        if (m_view == FrameView::Stages) // which are of the first alone
            break;
    }
    if (span.from > span.to)
        return {0, 10};
    if (!plotsFrames())
        return {0, 1.05 * span.to + 0.1};
    return {span.from, std::max(span.to, span.from + 1)};
}

Curve FramePlotter::lineOf(const Subject& subject, const Span& span, int widthPx) const {
    const Trace& trace = subject.trace;
    Curve curve{trace.run().name, Curve::Kind::Line, subject.colour};
    if (!plotsFrames()) {
        curve.points = (m_view == FrameView::Histogram ? histogramOf : percentilesOf)(
            subject.sortedMs, span, widthPx);
        return curve;
    }
    for (const Trace::Extremes& part : trace.thinned(span, widthPx)) {
        const auto [first, second] = std::minmax(part.lowest, part.highest);
        curve.points.emplaceBack(trace.places()[first], heightOf(trace.frameAt(first)));
        if (second != first)
            curve.points.emplaceBack(trace.places()[second], heightOf(trace.frameAt(second)));
    }
    return curve;
}

void FramePlotter::addMarks(Plot& plot, int widthPx) const {
    plot.selection = m_selection;
    if (!m_subjects.empty())
        for (const Trace::Extremes& part : m_subjects.front().trace.thinned(plot.x, widthPx))
            if (const Trace& trace = m_subjects.front().trace; trace.frameAt(part.lowest).scale < 1)
                plot.scaled.emplaceBack(trace.places()[part.lowest],
                                        trace.frameAt(part.lowest).scale);
    plot.events = onePerPixel(m_events, plot.x, widthPx, [](const Mark& mark) { return mark.x; });
    for (const Subject& subject : m_subjects) {
        const auto placeOf = [&](std::size_t index) { return subject.trace.places()[index]; };
        for (const std::size_t index : onePerPixel(subject.drops, plot.x, widthPx, placeOf))
            plot.drops.push_back(placeOf(index));
    }
}

void FramePlotter::addTitles(Plot& plot) const {
    plot.title = std::array{Text::tr("Frame time"), Text::tr("Frame rate"), Text::tr("Stages"),
                            Text::tr("Triangles"),  Text::tr("Scale"),      Text::tr("Histogram"),
                            Text::tr("Percentiles")}
                     .at(static_cast<std::size_t>(m_view));
    if (m_subjects.empty())
        return;
    const auto shown =
        std::span(m_subjects).first(m_view == FrameView::Stages ? 1 : m_subjects.size());
    const Run& lead = shown.front().trace.run();
    if (shown.size() == 1)
        plot.title = Text::tr("%1: %2").arg(plot.title, lead.name);
    QStringList shared;
    for (const auto fact : {&Run::size, &Run::settings, &Run::renderer})
        if (!(lead.*fact).isEmpty() && std::ranges::all_of(shown, [&](const Subject& subject) {
                return subject.trace.run().*fact == lead.*fact;
            }))
            shared << lead.*fact;
    plot.subtitle = shared.join("  ·  ");
}

Plot FramePlotter::plot(const Span& span, int widthPx, double targetFps) const {
    const QString frameTime = Text::tr("Frame time, ms");
    const std::array across{Text::tr("Wall time, s"), Text::tr("Frame"),
                            Text::tr("Scenario time, s")};
    const std::array up{frameTime,
                        Text::tr("Frames/s"),
                        frameTime,
                        Text::tr("Triangles"),
                        Text::tr("Scale, %"),
                        Text::tr("Frames, %"),
                        frameTime};
    Plot plot{{},
              across.at(static_cast<std::size_t>(m_axis)),
              up.at(static_cast<std::size_t>(m_view)),
              span};
    if (m_view == FrameView::Stages && !m_subjects.empty())
        plot.curves = stackStages(
            m_subjects.front().trace, m_subjects.front().stages, span, std::max(1, widthPx / 3),
            m_axis == FrameAxis::ScenarioTime ? toSeconds(longestStep) : HUGE_VAL);
    else
        for (const Subject& subject : m_subjects)
            plot.curves.push_back(lineOf(subject, span, widthPx));
    if (m_view == FrameView::Scale && !m_subjects.empty())
        plot.curves.push_back(effectsScaleOf(m_subjects.front().trace, span, widthPx));

    addTitles(plot);
    if (plotsFrames())
        addMarks(plot, widthPx);
    else
        plot.xTitle =
            m_view == FrameView::Histogram ? frameTime : Text::tr("Frames that are no slower, %");

    if (targetFps > 0 && m_view != FrameView::Triangles && m_view != FrameView::Scale &&
        m_view != FrameView::Histogram) {
        const double level = heightOf({.frameMs = 1000 / targetFps});
        plot.curves.push_back(
            {Text::tr("Target"), Curve::Kind::Dashed, -1, {{span.from, level}, {span.to, level}}});
    }
    return plot;
}

std::vector<std::pair<const Run*, FrameSummary>> FramePlotter::summaries() const {
    std::vector<std::pair<const Run*, FrameSummary>> all;
    for (const Subject& subject : m_subjects)
        all.emplace_back(&subject.trace.run(), subject.summary);
    return all;
}

std::optional<FramePlotter::Hit> FramePlotter::frameNear(const QPointF& point, double reach) const {
    std::optional<Hit> best;
    const auto missOf = [&](const Hit& hit) { return std::abs(heightOf(hit.frame()) - point.y()); };
    const std::size_t count = m_view == FrameView::Stages
                                  ? std::min<std::size_t>(1, m_subjects.size())
                                  : m_subjects.size();
    for (const Subject& subject : std::span(m_subjects).first(plotsFrames() ? count : 0)) {
        const Trace& trace = subject.trace;
        const std::span places = trace.places();
        auto [first, end] = trace.indicesIn({point.x() - reach, point.x() + reach});
        if (first == end && (first == 0 || first == places.size()))
            continue;
        if (first == end) { // between two frames
            first -= point.x() - places[first - 1] < places[first] - point.x() ? 1 : 0;
            end = first + 1;
        }
        const std::size_t index = trace.extremesOf(first, end).highest;
        if (const Hit hit{&trace.run(), trace.numberAt(index), places[index]};
            !best || missOf(hit) < missOf(*best))
            best = hit;
    }
    return best;
}

QStringList FramePlotter::describe(const QPointF& point, double reach) const {
    QStringList lines;
    if (const auto hit = frameNear(point, reach))
        lines = describeFrame(*hit);
    if (plotsFrames()) {
        const auto event = std::ranges::lower_bound(m_events, point.x() - reach, {}, &Mark::x);
        if (event != m_events.end() && event->x <= point.x() + reach)
            lines << Text::tr("Event: %1").arg(event->label);
        return lines;
    }
    for (const Subject& subject : m_subjects) {
        if (subject.sortedMs.empty())
            continue;
        const double frameMs =
            m_view == FrameView::Histogram ? point.x() : percentileOf(subject.sortedMs, point.x());
        lines << Text::tr("%1: %L2 % of frames take at most %L3 ms")
                     .arg(subject.trace.run().name)
                     .arg(percentWithin(subject.sortedMs, frameMs), 0, 'f', 1)
                     .arg(frameMs, 0, 'f', 2);
    }
    return lines;
}

} // namespace terrastage
