#include "core/mesh/Navigation.h"
#include "core/statistics/FrameSummary.h"
#include "editor/timeline/TimelineView.h"
#include "tests/benchmarks/Latency.h"

namespace terrastage {

namespace {

using namespace std::chrono_literals;

void noteFrames(Scorecard& card, const QString& name,
                const std::pair<std::vector<FrameRecord>, double>& played) {
    const auto& [frames, seconds] = played;
    const auto count = static_cast<double>(frames.size());
    QStringList parts;
    for (const StageInfo& info : stages()) {
        double sumMs = 0;
        for (const FrameRecord& frame : frames)
            sumMs += frame.ms(info.stage);
        if (sumMs > 0.05 * count)
            parts << QString("%1 %2").arg(info.title).arg(sumMs / count, 0, 'f', 1);
    }
    const FrameSummary summary = summariseFrames(frames);
    card.note(qPrintable(name + ": frames/s"), count / seconds);
    card.quote(QString("    scale %1 and %2; ms: %3")
                   .arg(summary.scale, 0, 'f', 2)
                   .arg(summary.effectsScale, 0, 'f', 2)
                   .arg(parts.join(", ")));
}

void windowFrames(benchmark::State& state) {
    Scorecard card(state);
    Sitting sitting("author");
    Workbench& editor = sitting.editor;
    for (const auto& [name, start] : {std::pair("the barrage", 19s), {"under the cloud", 86s}}) {
        editor.transport.seek(start);
        runFor(1s);
        noteFrames(card, name, sitting.play(8s));
    }

    editor.transport.seek(56s);
    runFor(1s);
    editor.transport.setRate(4);
    noteFrames(card, "backwards at 4 times", sitting.play(8s, -1));
    editor.transport.setRate(1);

    editor.transport.seek(60s);
    const Vec3 pivot =
        anchorUnder(sitting.window.viewport().view(), {400, 300}, editor.navigator.ground());
    QTimer hand;
    QObject::connect(&hand, &QTimer::timeout, [&, step = 0]() mutable {
        editor.navigator.setCamera(
            orbited(editor.navigator.camera(), pivot, step++ % 240 < 120 ? 0.25 : -0.25, 0));
    });
    hand.start(8);
    noteFrames(card, "orbiting", sitting.play(8s));
    hand.stop();
    Stopwatch watch;
    while (!sitting.window.viewport().live().isRefined())
        runFor(5ms);
    card.atMost("from rest until refined: s", watch.lapMs() / 1000, 1);
}

void windowDragging(benchmark::State& state) {
    Scorecard card(state);
    Sitting sitting("author");
    sitting.editor.transport.seek(19s);
    const auto [frames, seconds] = sitting.play(8s);
    const double frameMs = 1000 * seconds / static_cast<double>(frames.size());
    card.note("a frame of play: ms", frameMs);

    auto& timeline = *sitting.window.findChild<TimelineView*>();
    const double scrubMs = dragLatencyMs(sitting, timeline, [&](double share) {
        return QPointF(timeline.axis().xOf(fromSeconds(mix(10.0, 70.0, share))), 10);
    });
    card.atMost("the playhead, at the 95th percentile: frames", scrubMs / frameMs, 2);

    sitting.editor.transport.seek(40s);
    sitting.window.findChild<QAction*>("brush")->trigger();
    QWidget& viewport = sitting.window.viewport();
    const double brushMs = dragLatencyMs(sitting, viewport, [&](double share) {
        return QPointF(mix(0.1, 0.9, share) * viewport.width(),
                       (0.7 + 0.15 * std::sin(12 * share)) * viewport.height());
    });
    card.note("the playhead: ms", scrubMs);
    card.note("the brush: ms", brushMs);
    card.atMost("a brush, likewise", brushMs / frameMs, 2);
}

TERRASTAGE_BENCHMARK(windowFrames);
TERRASTAGE_BENCHMARK(windowDragging);

} // namespace

} // namespace terrastage
