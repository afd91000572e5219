#include "core/statistics/FrameSummary.h"
#include "editor/lab/Chart.h"
#include "tests/benchmarks/Sitting.h"
#include "viewport/renderer/sweeps/Experiments.h"

#include <QDockWidget>
#include <QWheelEvent>

#include <ctime>

namespace terrastage {

namespace {

using namespace std::chrono_literals;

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
                               "docs/images/" + experiment.name + ".png"})
                       .output);
}

TERRASTAGE_BENCHMARK(labOverhead);
TERRASTAGE_BENCHMARK(labZooming);
TERRASTAGE_BENCHMARK(labIdle);
TERRASTAGE_BENCHMARK(papersExperiments);

} // namespace

} // namespace terrastage
