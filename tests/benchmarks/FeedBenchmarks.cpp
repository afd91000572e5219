#include "core/effects/Effects.h"
#include "core/files/SafeWrite.h"
#include "core/files/package/ScenarioFile.h"
#include "core/mesh/Viewpoints.h"
#include "core/statistics/FrameSummary.h"
#include "core/terrain/synthetic/Fractal.h"
#include "core/world/Sample.h"
#include "editor/window/MainWindow.h"
#include "editor/window/Workbench.h"
#include "tests/benchmarks/Measuring.h"
#include "tests/support/Fixtures.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QtTest/qtest.h>
#include <fstream>
#include <unistd.h>

namespace terrastage {

namespace {

constexpr double periodMs = 1000.0 / 45;
const QString flyIn = "Approach from the sea";

QJsonObject inject(const QString& scenario, const QStringList& options) {
    return QJsonDocument::fromJson(
               runProgram(QStringList{"inject", scenario, "--to", "emulator", "--json"} + options)
                   .output)
        .object();
}

/// Processor time that a virtual machine's host has given to others, which no program can plan for.
double stolenS() {
    constexpr int stealField = 8;
    std::ifstream totals("/proc/stat");
    totals.ignore(std::ssize("cpu"));
    double ticks = 0;
    for (int field = 0; field < stealField; ++field)
        totals >> ticks;
    return ticks / static_cast<double>(sysconf(_SC_CLK_TCK));
}

QString storedSample(const Scratch& folder) {
    must(createScenarioFile(folder / "sample.gpkg", must(makeSample())));
    return folder / "sample.gpkg";
}

/// On a moving camera, from the end of the barrage to the burst and both smokes.
void feedFromTheCommandLine(benchmark::State& state) {
    Scorecard card(state);
    const Scratch folder;
    const QStringList flight{"--camera", flyIn, "--time", "48", "--frames", "1400"};
    const QString sample = storedSample(folder);
    const double stolenBeforeS = stolenS();
    const QJsonObject paced = inject(sample, flight);
    card.note("taken by the machine's host meanwhile: s", stolenS() - stolenBeforeS);
    card.atMost("dropped of 1,400", paced["dropped"].toDouble(), 0);
    card.note("the worst pixel error", paced["worst_error_px"].toDouble());
    card.atMost("pose to commit at the 99th percentile: periods",
                paced["latency_p99_ms"].toDouble() / periodMs, 3);
    const auto unpaced = [&](const QStringList& options) {
        return inject(sample, options + QStringList("--lockstep"))["fps"].toDouble() / 45;
    };
    card.atLeast("unpaced on the overview, over 45 Hz", unpaced({"--frames", "1400"}), 3);
    card.atLeast("unpaced on the low flight, with its cloud, over 45 Hz", unpaced(flight), 2.5);
}

/// A quarter of the tour, at about 170 m/s.
void feedOnSyntheticGround(benchmark::State& state) {
    Scorecard card(state);
    const Scratch folder;
    Scenario scenario(must(makeFractalGround({})), {});
    const Tour tour{Ground(scenario.base)};
    NamedCamera& path = scenario.cameras.emplace_back(NamedCamera{"tour", {}});
    for (int second = 0; second <= 32; ++second)
        path.setKey({std::chrono::seconds(second), tour.at(second / 128.0)});
    must(createScenarioFile(folder / "a.gpkg", scenario));
    for (const QString depth : {"15", "25", "45"})
        card.atMost(qPrintable("dropped of 1,400 at Lmax " + depth),
                    inject(folder / "a.gpkg", {"--camera", "tour", "--frames", "1400", "--lmax",
                                               depth, "--keep-error"})["dropped"]
                        .toDouble(),
                    0);
}

void feedHandOver(benchmark::State& state) {
    Scorecard card(state);
    const Scratch folder;
    const QString sample = storedSample(folder);
    for (const QString size : {"256x256", "1024x768"}) {
        inject(sample, {"--camera", flyIn, "--time", "40", "--frames", "200", "--lockstep",
                        "--size", size, "--log", folder / "log.csv"});
        const QByteArrayList rows = must(readFile(folder / "log.csv")).trimmed().split('\n');
        const auto totalOf = [&](const char* column) {
            double sum = 0;
            for (const QByteArray& row : rows.mid(1))
                sum += row.split(',').at(rows.front().split(',').indexOf(column)).toDouble();
            return sum;
        };
        card.atMost(qPrintable("read-back and hand-over at " + size + ": % of drawing"),
                    100 * (totalOf("read_ms") + totalOf("transfer_ms")) / totalOf("render_ms"), 10);
    }
}

void feedForTenMinutes(benchmark::State& state) {
    Scorecard card(state);
    const Scratch folder;
    const ProgramRun run =
        runProgram({"inject", storedSample(folder), "--to", "emulator", "--camera", flyIn,
                    "--frames", "27000", "--log", folder / "log.csv"});
    const auto residentAt = [&](double share) {
        return run.residentMiB.at(
            static_cast<std::size_t>(share * static_cast<double>(run.residentMiB.size())));
    };
    card.note("MiB after two minutes, when the camera has arrived", residentAt(0.2));
    card.atMost("MiB at the end, over that", residentAt(0.99) / residentAt(0.2), 1.05);
}

void feedBesideTheViewport(benchmark::State& state) {
    Scorecard card(state);
    Workbench editor(worldOf(must(makeSample())));
    MainWindow window(editor, "instructor");
    window.show();
    editor.navigator.ride(flyIn);
    editor.transport.seek(std::chrono::seconds(46));
    must(editor.document.world()->effects().simulate({}, latestTime));
    QEventLoop loop;
    QObject::connect(&editor.feed, &LiveFeed::changed, &loop, [&] {
        if (!editor.feed.isRunning() || editor.feed.counters().frames() >= 1400)
            loop.quit();
    });
    QTimer::singleShot(2000, &loop, [&] {
        editor.display.clearFrames();
        editor.transport.play(1);
        editor.feed.start();
    });
    QTest::qWait(1900);
    loop.exec();
    const FeedCounters counters = editor.feed.counters();
    card.note("the viewport: frames/s", summariseFrames(editor.display.frames()).averageFps);
    card.note("frames", static_cast<double>(counters.frames()));
    card.atMost("the worst pixel error", counters.worstErrorPx, 2);
    card.atMost("dropped", static_cast<double>(counters.dropped), 0);
    card.atMost("pose to commit at the 99th percentile: periods", counters.latencyP99Ms / periodMs,
                3);
}

TERRASTAGE_BENCHMARK(feedFromTheCommandLine);
TERRASTAGE_BENCHMARK(feedOnSyntheticGround);
TERRASTAGE_BENCHMARK(feedHandOver);
TERRASTAGE_BENCHMARK(feedForTenMinutes);
TERRASTAGE_BENCHMARK(feedBesideTheViewport);

} // namespace

} // namespace terrastage
