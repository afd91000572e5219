#include "core/mesh/Navigation.h"
#include "core/statistics/Distributions.h"
#include "core/statistics/FrameSummary.h"
#include "editor/timeline/TimelineView.h"
#include "tests/benchmarks/Sitting.h"

#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QtTest/qtest_widgets.h>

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

using Pixels = std::vector<std::array<std::uint8_t, 4>>;

Pixels pixelsOf(LiveView& view) {
    Pixels pixels(static_cast<std::size_t>(view.width()) * view.height());
    view.makeCurrent();
    view.context()->functions()->glReadPixels(0, 0, view.width(), view.height(), GL_RGBA,
                                              GL_UNSIGNED_BYTE, pixels.data());
    return pixels;
}

int countDiffering(const Pixels& one, const Pixels& other) {
    return std::transform_reduce(
        one.begin(), one.end(), other.begin(), 0, std::plus(),
        [](const auto& a, const auto& b) { return std::abs(a[1] - b[1]) > 8 ? 1 : 0; });
}

/// Of the waits from each move of the pointer until the screen has nine tenths of the pixels that
/// the move will have changed once the view is at rest.
double dragLatencyMs(Sitting& sitting, QWidget& widget,
                     const std::function<QPointF(double)>& path) {
    constexpr int moves = 150;
    const auto pixelAt = [&](int move) {
        return widget.mapTo(&sitting.window, path(1.0 * move / moves)).toPoint();
    };
    QWindow* window = sitting.window.windowHandle();
    LiveView& view = sitting.window.viewport().live();
    QTest::mousePress(window, Qt::LeftButton, {}, pixelAt(0));
    runFor(100ms);

    QEventLoop loop;
    QElapsedTimer sinceMove;
    std::vector<std::pair<double, Pixels>> frames;
    QObject::connect(&view, &LiveView::frameShown, &loop, [&] {
        const double waitMs = static_cast<double>(sinceMove.nsecsElapsed()) / 1e6;
        frames.emplace_back(waitMs, pixelsOf(view));
        if (view.isAtRest())
            loop.quit();
    });
    std::vector<double> waitsMs;
    for (int move = 1; move <= moves; ++move) {
        const Pixels before = pixelsOf(view);
        frames.clear();
        sinceMove.start();
        QTimer::singleShot(0, &loop, [&] { QTest::mouseMove(window, pixelAt(move)); });
        loop.exec();
        const Pixels& after = frames.back().second;
        const int changed = countDiffering(before, after);
        waitsMs.push_back(std::ranges::find_if(frames, [&](const auto& frame) {
                              return 10 * countDiffering(frame.second, after) <= changed;
                          })->first);
    }
    QTest::mouseRelease(window, Qt::LeftButton, {}, pixelAt(moves));
    std::ranges::sort(waitsMs);
    return percentileOf(waitsMs, 95);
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
