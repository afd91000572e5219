#include "core/effects/Effects.h"
#include "core/statistics/FrameSummary.h"
#include "core/world/Sample.h"
#include "editor/Editor.h"
#include "editor/lab/Chart.h"
#include "editor/views/SceneView.h"
#include "editor/window/MainWindow.h"
#include "tests/benchmarks/Measuring.h"
#include "tests/support/Fixtures.h"
#include "viewport/renderer/Studio.h"
#include "viewport/renderer/sweeps/Experiments.h"

#include <QAction>
#include <QDockWidget>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QWheelEvent>

#include <ctime>
#include <future>

namespace terrastage {

namespace {

using namespace std::chrono_literals;

/// The sample in the real window.
struct Sitting {
    explicit Sitting(const QString& workspace) : window(editor, workspace) {
        must(editor.document.world()->effects().simulate({}, latestTime));
        window.resize(1366, 740);
        window.show();
        window.findChild<QAction*>("resetWorkspace")->trigger();
        runFor(3s);
    }

    /// The frames drawn meanwhile, and the seconds that they really took.
    std::pair<std::vector<FrameRecord>, double> play(std::chrono::milliseconds duration) {
        std::vector<FrameRecord> frames;
        const QObject listener;
        QObject::connect(&editor.display, &Display::frameShown, &listener,
                         [&](const FrameRecord& frame) { frames.push_back(frame); });
        Stopwatch watch;
        editor.transport.play(1);
        runFor(duration);
        editor.transport.play(0);
        return {frames, watch.lapMs() / 1000};
    }

    Editor editor{worldOf(must(makeSample()))};
    MainWindow window;
};

/// By turns, on the same view, so that the machine's drift falls on both alike.
void labOverhead(benchmark::State& state) {
    constexpr int turns = 16;
    Scorecard card(state);
    Sitting sitting("analyst");
    QWidget* charts = sitting.window.findChild<QDockWidget*>("framesDock")->widget();
    QSizePolicy keepsRoom = charts->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    charts->setSizePolicy(keepsRoom);
    sitting.play(30s); // until the chart is full
    std::array<double, 2> fps{};
    for (int turn = 0; turn < 2 * turns; ++turn) {
        const bool isWatched = (turn + 1) / 2 % 2 == 1;
        charts->setVisible(isWatched);
        sitting.editor.lab.choose(0);
        runFor(200ms);
        if (isWatched)
            sitting.editor.lab.startRecording();
        sitting.editor.transport.seek(1000s);
        const auto [frames, seconds] = sitting.play(3s);
        fps.at(isWatched ? 1 : 0) += static_cast<double>(frames.size()) / seconds / turns;
        if (isWatched) {
            sitting.editor.lab.stopRecording();
            sitting.editor.lab.setShown(sitting.editor.lab.chosen(), false);
        }
    }
    card.note("with neither: frames/s", fps[0]);
    card.atMost("recording and live charts: % of the rate", 100 * (1 - fps[1] / fps[0]), 3);
}

/// The wheel goes in by a factor of 10 and out again, so that both logs always have more frames
/// than pixels.
void labZooming(benchmark::State& state) {
    Scorecard card(state);
    Sitting sitting("analyst");
    auto* chart = sitting.window.findChild<Chart*>("Frame chart");
    const auto redrawMs = [&](int frames) {
        const auto run = std::make_shared<Run>(Run{"Log"});
        for (Dice dice(1); frames > 0; --frames)
            run->append({.frameMs = dice.between(8, 12) + (dice.below(500) == 0 ? 20 : 0)});
        sitting.editor.lab.add({run});
        runFor(500ms);
        const QPointF middle = chart->rect().center();
        int turn = 0;
        const double ms = medianMs(161, [&] {
            QWheelEvent wheel(middle, middle, {}, {0, turn++ / 8 % 2 == 0 ? 120 : -120}, {}, {},
                              Qt::NoScrollPhase, false);
            QCoreApplication::sendEvent(chart, &wheel);
            chart->grab();
        });
        sitting.editor.lab.setShown(sitting.editor.lab.chosen(), false);
        return ms;
    };
    const double shortMs = redrawMs(10'000);
    card.note("10,000 frames: ms a redraw", shortMs);
    card.atMost("1,000,000 frames, over that", redrawMs(1'000'000) / shortMs, 2);
}

/// A window of the same size whose viewport, of the same size too, only clears itself.
double emptyWindowMs(const MainWindow& real, const QSize& viewportSize) {
    class Blank : public QOpenGLWidget {
    public:
        using QOpenGLWidget::QOpenGLWidget;

    protected:
        void paintGL() override { context()->functions()->glClear(GL_COLOR_BUFFER_BIT); }
    };
    QWidget window;
    window.resize(real.size());
    auto* blank = new Blank(&window);
    blank->resize(viewportSize);
    int frames = 0;
    QObject::connect(blank, &QOpenGLWidget::frameSwapped, blank, [&] {
        ++frames;
        blank->update();
    });
    window.show();
    runFor(1s);
    frames = 0;
    Stopwatch watch;
    runFor(4s);
    return watch.lapMs() / frames;
}

/// The approach from the sea, through the barrage. Both start with no pages baked for it.
void labWindowAgainstOffScreen(benchmark::State& state) {
    Scorecard card(state);
    Sitting sitting("author");
    sitting.editor.transport.seek(25s);
    sitting.editor.navigator.ride("Approach from the sea");
    runFor(2s);
    const auto [frames, seconds] = sitting.play(30s);
    const QSize size = sitting.window.viewport().size();
    sitting.window.hide();

    const WorldPointer world = worldOf(sitting.editor.scenario());
    const double offScreenMs =
        std::async(std::launch::async,
                   [&, shown = frames] { // EGL cannot share a thread with GLX
                       const auto alone = must(Studio::open());
                       const auto draw = [&](const FrameRecord& frame) {
                           must(alone->renderer().draw(world->at(frame.scenarioTime),
                                                       {frame.camera, size.width(), size.height()},
                                                       {}, {true, frame.frameMs / 1000, true}));
                       };
                       do
                           draw(shown.front());
                       while (!alone->renderer().isAtRest());
                       return medianMs(1, [&] { std::ranges::for_each(shown, draw); });
                   })
            .get();
    const auto count = static_cast<double>(frames.size());
    const double emptyMs = emptyWindowMs(sitting.window, size);
    card.note("in the window: ms a frame", 1000 * seconds / count);
    card.note("off screen: ms", offScreenMs / count);
    card.note("an empty window: ms", emptyMs);
    card.atMost("the window over those two", 1000 * seconds / (offScreenMs + count * emptyMs),
                1.15);
}

void labIdle(benchmark::State& state) {
    Scorecard card(state);
    Sitting sitting("analyst");
    sitting.play(2s);
    runFor(2s);
    const std::clock_t before = std::clock();
    runFor(10s);
    card.atMost("a paused editor: % of a core",
                10.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC, 1);
}

/// Also draws the charts of docs/performance.md.
void papersExperiments(benchmark::State& state) {
    Scorecard card(state);
    for (const Experiment& experiment : experiments())
        card.quote(experiment.title + '\n' +
                   runProgram({"experiment", experiment.name, "--chart",
                               TERRASTAGE_SOURCE "/docs/images/" + experiment.name + ".png"})
                       .output);
}

TERRASTAGE_BENCHMARK(labOverhead);
TERRASTAGE_BENCHMARK(labZooming);
TERRASTAGE_BENCHMARK(labWindowAgainstOffScreen);
TERRASTAGE_BENCHMARK(labIdle);
TERRASTAGE_BENCHMARK(papersExperiments);

} // namespace

} // namespace terrastage
