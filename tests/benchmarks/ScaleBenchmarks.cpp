#include "core/basics/ThreadTime.h"
#include "core/files/package/ScenarioFile.h"
#include "core/scenario/Items.h"
#include "core/scenario/takes/Takes.h"
#include "editor/window/MainWindow.h"
#include "tests/benchmarks/Measuring.h"
#include "tests/benchmarks/Patrols.h"
#include "tests/support/Fixtures.h"

#include <gdal_utils.h>
#include <tbb/global_control.h>

namespace terrastage {

namespace {

using namespace std::chrono_literals;

/// Craters of 2 to 6 m, one to each 900 square metres of level ground, within ten minutes.
Scenario field(int craters) {
    const double sideM = 30 * std::sqrt(craters);
    const int samples = static_cast<int>(sideM / 30) + 40;
    return with(terrainOf(samples, samples, 30, [](const Vec2&) { return 100; }),
                shelling(craters, {Vec2(500, 500), Vec2::Constant(500 + sideM)}));
}

double secondsToCopyRows(const QString& path, const QString& copy) {
    Stopwatch watch;
    CPLStringList words(CSLTokenizeString("-lco GEOMETRY=AS_XY events"));
    GDALVectorTranslateOptions* options = GDALVectorTranslateOptionsNew(words.List(), nullptr);
    GDALDatasetH source =
        GDALOpenEx(qUtf8Printable(path), GDAL_OF_VECTOR, nullptr, nullptr, nullptr);
    GDALDatasetH made =
        GDALVectorTranslate(qUtf8Printable(copy), nullptr, 1, &source, options, nullptr);
    CHECK(made);
    GDALClose(made);
    GDALClose(source);
    GDALVectorTranslateOptionsFree(options);
    return watch.lapMs() / 1000;
}

void scaleExporting(benchmark::State& state) {
    Scorecard card(state);
    const Scratch folder;
    must(createScenarioFile(folder / "a.gpkg", field(100'000)));
    const double copyS = secondsToCopyRows(folder / "a.gpkg", folder / "rows.csv");
    const ProgramRun spot = runProgram({"probe", folder / "a.gpkg", "--time", "600"},
                                       folder.write("spot.csv", "x,y\n2000,2000\n"));
    const ProgramRun table =
        runProgram({"export", folder / "a.gpkg", "--events", folder / "b.csv"});
    card.note("GDAL copies 100,000 rows: s", copyS);
    card.atMost("one spot, over that", spot.seconds / copyS, 3);
    card.atMost("the exported table, over that", table.seconds / copyS, 4);
    card.atMost("peak MiB", std::max(spot.peakMiB, table.peakMiB), 400);
}

void scaleClosePicture(benchmark::State& state) {
    Scorecard card(state);
    const Scratch folder;
    must(createScenarioFile(folder / "a.gpkg", field(1'000'000)));
    const double copyS = secondsToCopyRows(folder / "a.gpkg", folder / "rows.csv");
    const ProgramRun run =
        runProgram({"render", folder / "a.gpkg", "--time", "4000", "--out", folder / "a.png",
                    "--eye", "9000,8900,250", "--target", "9000,9000,100"});
    card.note("GDAL copies 1,000,000 rows: s", copyS);
    card.atMost("a picture from 150 m up, over that", run.seconds / copyS, 4);
    card.atMost("peak MiB", run.peakMiB, 2048);
}

void scaleTwoThreads(benchmark::State& state) {
    Scorecard card(state);
    const Scenario scenario = field(10'000);
    const auto digMs = [&](int threads) {
        const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads);
        return medianMs(3, [&] { worldOf(scenario)->digestAt(latestTime); });
    };
    const double oneMs = digMs(1);
    card.note("the digest of 10,000 spread craters, on one thread: ms", oneMs);
    card.atLeast("times as fast on two", oneMs / digMs(2), 1.7);
}

void scaleOneSpot(benchmark::State& state) {
    Scorecard card(state);
    const auto digMs = [](int craters) {
        const Scenario scenario = with(plain(), shelling(craters, boxAround({500, 500}, 15)));
        return medianMs(3, [&] { worldOf(scenario)->digestAt(latestTime); });
    };
    card.atMost("the digest of 10,000 craters in a square of 30 m, over 1,000",
                digMs(10'000) / digMs(1000), 12);
}

/// The window on a file, as the editor opens it.
struct OpenWindow {
    explicit OpenWindow(const QString& path)
        : editor(must(Storage::load(path, {}))), window(editor, "author") {
        window.resize(1366, 740);
        window.show();
    }

    static void waitUntil(const std::function<bool()>& holds) {
        do
            runFor(10ms);
        while (!holds());
    }
    void waitForPicture() {
        waitUntil([this] { return window.viewport().live().isAtRest(); });
    }
    void settle() {
        waitUntil([this] { return window.isAtRest(); });
    }

    Workbench editor;
    MainWindow window;
};

void scaleOpeningTheEditor(benchmark::State& state) {
    Scorecard card(state);
    const Scratch folder;
    const auto openMs = [&](int craters) {
        must(createScenarioFile(folder / "a.gpkg", field(craters)));
        Stopwatch watch;
        OpenWindow open(folder / "a.gpkg");
        open.waitForPicture();
        open.editor.transport.seek(300s);
        open.waitForPicture();
        return watch.lapMs();
    };
    openMs(10); // compiles the shaders
    const double fewMs = openMs(1000);
    card.note("1,000 craters, from the file to the overview at minute 5: ms", fewMs);
    card.atMost("100,000, over that", openMs(100'000) / fewMs, 5);
}

void scaleEditing(benchmark::State& state) {
    Scorecard card(state);
    const Scratch folder;
    // The GUI thread's processor time: in the edit or undo itself, and until all views rest.
    const auto editMs = [&](int craters) {
        constexpr int rounds = 12;
        must(createScenarioFile(folder / "a.gpkg",
                                with(field(craters), {crater("moved", 1, {300, 300})})));
        OpenWindow open(folder / "a.gpkg");
        Document& document = open.editor.document;
        open.editor.selection.set({{"moved"}});
        open.editor.navigator.setCamera(Camera::lookingAt({300, 260, 160}, {300, 300, 100}));
        open.editor.transport.seek(700s);
        open.settle();
        std::array<double, 2> sumsMs{};
        for (int round = 0; round < rounds; ++round) {
            const double startMs = threadTimeMs();
            if (round % 2 == 0)
                document.apply("Move",
                               moveItems(document.scenario(), {{"moved"}}, {1.0 + round, 0}));
            else
                document.undo();
            sumsMs[0] += (threadTimeMs() - startMs) / rounds;
            open.settle();
            sumsMs[1] += (threadTimeMs() - startMs) / rounds;
        }
        return sumsMs;
    };
    const auto few = editMs(100);
    const auto many = editMs(100'000);
    card.note("among 100 events, the edit itself: ms", few[0]);
    card.note("with its views: ms", few[1]);
    card.atMost("among 100,000, over that: the edit itself", many[0] / few[0], 3);
    card.atMost("with its views", many[1] / few[1], 3);
}

void scaleLateInAnHour(benchmark::State& state) {
    Scorecard card(state);
    const Scenario scenario = patrols();
    WorldPointer world;
    const double freshMs = medianMs(1, [&] { world = worldOf(scenario); });
    const auto rebuild = [&](const Edit& edit, Time playhead) {
        world = must(World::build(with(world->stored(), edit), "Run", world, {},
                                  SimulationLimit::through(playhead)));
    };
    Time playhead = 55min;
    const double moveMs = medianMs(1, [&] {
        must(World::build(with(scenario, moveItems(scenario, {{"late"}}, {5, 0})), noTake, world,
                          {}, SimulationLimit::through(playhead)));
    });
    const double keyMs = medianMs(9, [&] {
        playhead += 700ms;
        rebuild(changeTake(world->stored(), "Run",
                           [&](Take& take) {
                               Drive drive = take.drives.empty() ? Drive() : take.drives.at("a0");
                               recordKeys(drive, playhead, driveKey::inControl | driveKey::forward);
                               take.drives.set("a0", drive);
                           }),
                playhead);
    });
    card.note("the whole hour afresh: ms", freshMs);
    card.atLeast("moving an event at the playhead: times as fast", freshMs / moveMs, 30);
    card.atLeast("a driven key: times as fast", freshMs / keyMs, 30);
    card.atMost("its world is ready, in frames at 60 Hz", keyMs * 60 / 1000, 3);
}

void scaleUnseenEffects(benchmark::State& state) {
    Scorecard card(state);
    const Scratch folder;
    const auto pictureS = [&](int bursts) {
        Scenario scenario = terrainOf(513, 513, 60, [](const Vec2&) { return 100; });
        for (int number = 0; number < bursts; ++number)
            scenario = with(scenario, {Event{.id = "b" + std::to_string(number),
                                             .type = EventType::Burst,
                                             .time = std::chrono::seconds(number),
                                             .position = {20'000 + 200 * number, 25'000},
                                             .yieldKg = 1e4,
                                             .style = {.turbulence = 0.5 + number % 4 * 0.4}}});
        must(createScenarioFile(folder / "a.gpkg", scenario));
        return runProgram({"render", folder / "a.gpkg", "--time", "60", "--out", folder / "a.png",
                           "--eye", "2000,2000,300", "--target", "1900,1900,100"})
            .seconds;
    };
    pictureS(0); // compiles the shaders
    card.atMost("a picture with 40 bursts behind the camera, over none", pictureS(40) / pictureS(0),
                2);
}

TERRASTAGE_BENCHMARK(scaleExporting);
TERRASTAGE_BENCHMARK(scaleClosePicture);
TERRASTAGE_BENCHMARK(scaleTwoThreads);
TERRASTAGE_BENCHMARK(scaleOneSpot);
TERRASTAGE_BENCHMARK(scaleOpeningTheEditor);
TERRASTAGE_BENCHMARK(scaleEditing);
TERRASTAGE_BENCHMARK(scaleLateInAnHour);
TERRASTAGE_BENCHMARK(scaleUnseenEffects);

} // namespace

} // namespace terrastage
