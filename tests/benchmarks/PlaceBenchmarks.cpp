#include "core/files/Exports.h"
#include "core/files/elevation/ElevationImport.h"
#include "core/files/package/ScenarioFile.h"
#include "core/scenario/FeatureTables.h"
#include "core/statistics/FrameSummary.h"
#include "editor/widgets/Theme.h"
#include "tests/benchmarks/Latency.h"
#include "tests/support/Town.h"
#include "viewport/renderer/Flight.h"

#include <QProcess>
#include <gdal_alg.h>

namespace terrastage {

namespace {

using namespace std::chrono_literals;

/// Its hills leave the town's stream an even fall, so that towns of any size have the same ground.
Scenario farmland() {
    return placedOnEarth(terrainOf(300, 300, 30, [](const Vec2& place) {
        return 400 + place.y() / 200 +
               25 * std::sin((place.x() - 4535) / 410) * std::cos(place.y() / 530);
    }));
}

double secondsOf(const QString& program, const QStringList& arguments) {
    Stopwatch watch;
    QProcess process;
    process.start(program, arguments);
    if (!process.waitForFinished(-1) || process.exitCode() != 0)
        qFatal("%s failed", qPrintable(program));
    return watch.lapMs() / 1000;
}

/// An extract, and the ground that it goes on.
struct Place {
    /// TERRASTAGE_BENCH_OSM names a real extract, and TERRASTAGE_BENCH_OSM_GROUND a scenario of its
    /// bare ground.
    static Place named(const Scratch& folder) {
        if (const QString file = qEnvironmentVariable("TERRASTAGE_BENCH_OSM"); !file.isEmpty())
            return {must(openScenario(qEnvironmentVariable("TERRASTAGE_BENCH_OSM_GROUND"))), file,
                    folder / "place.gpkg"};
        return madeUp(folder, 22);
    }

    static Place madeUp(const Scratch& folder, int blocksAcross) {
        const QString name = QString::number(blocksAcross);
        return {farmland(), folder.write(name + ".osm", townOn(farmland(), blocksAcross)),
                folder / (name + ".gpkg")};
    }

    /// The middle one of three.
    ProgramRun import() const {
        std::array<ProgramRun, 3> runs;
        for (ProgramRun& run : runs) {
            QFile::remove(path);
            must(createScenarioFile(path, bare));
            run = runProgram({"import", path, "--osm", extract});
        }
        std::ranges::sort(runs, {}, &ProgramRun::seconds);
        return runs[1];
    }

    Scenario built() const { return must(openScenario(path)); }

    Scenario bare;
    QString extract;
    QString path;
};

double frameMsOf(const FlightPlan& plan) {
    return 1000 / summariseFrames(must(fly(plan)).frames).averageFps;
}

void placeImport(benchmark::State& state) {
    Scorecard card(state);
    const Scratch folder;
    const Place place = Place::named(folder);
    const ProgramRun ours = place.import();
    const double theirsMs = medianMs(3, [&] {
        QFile::remove(folder / "copy.gpkg");
        secondsOf("ogr2ogr", {folder / "copy.gpkg",
                              (place.extract.endsWith(".gz") ? "/vsigzip/" : "") + place.extract});
    });
    card.quote(QString::fromUtf8(ours.output).section(". ", 1).trimmed());
    card.note("the import: s", ours.seconds);
    card.atMost("over ogr2ogr's copy", 1000 * ours.seconds / theirsMs, 4);
    card.atMost("its peak memory: MiB", ours.peakMiB, 700);
}

void placeTour(benchmark::State& state) {
    Scorecard card(state);
    const Scratch folder;
    const Place place = Place::named(folder);
    place.import();
    const double bareMs = frameMsOf({.world = worldOf(place.bare)});
    card.note("a frame of the bare ground's tour: ms", bareMs);
    card.atMost("with the place on it, over that",
                frameMsOf({.world = worldOf(place.built())}) / bareMs, 1.8);
}

void placeGrowth(benchmark::State& state) {
    Scorecard card(state);
    const Scratch folder;
    const std::array places{Place::madeUp(folder, 22), Place::madeUp(folder, 70)};
    const std::array seconds{places[0].import().seconds, places[1].import().seconds};
    // From over the middle, with the town out to its edge in view.
    const Vec3 middle = GroundReader(Ground(places[0].bare.base))
                            .onGround(places[0].bare.lattice().extent().center());
    const auto keyAt = [&](Time time, double eastM) {
        return CameraKey{
            time, Camera::lookingAt(middle + Vec3(eastM, -100, 150), middle + Vec3(eastM, 300, 0))};
    };
    const auto frameMs = [&](const Place& place) {
        return frameMsOf({.world = worldOf(place.built()),
                          .path = NamedCamera{"", {keyAt(0s, -100), keyAt(10s, 100)}},
                          .frames = 300});
    };
    frameMs(places[0]); // compiles the shaders
    const double smallMs = frameMs(places[0]);
    card.note("buildings in the smaller town",
              static_cast<double>(places[0].built().buildings.size()));
    card.note("and in the larger", static_cast<double>(places[1].built().buildings.size()));
    card.note("a frame of the smaller: ms", smallMs);
    card.atMost("the larger's import, over the smaller's", seconds[1] / seconds[0], 12);
    card.atMost("its frame, likewise", frameMs(places[1]) / smallMs, 1.3);
}

void placeDragging(benchmark::State& state) {
    Scorecard card(state);
    const Scratch folder;
    const Place place = Place::named(folder);
    place.import();
    Scenario scenario = place.built();
    // A curved road of 3 km, with its bend beside the middle building.
    const Vec2 bend =
        boundsOf(scenario.buildings.at(std::ssize(scenario.buildings) / 2)).center() + Vec2(20, 20);
    Edit edit;
    const FeatureId id = lineFeatures.add(
        scenario, edit,
        {{},
         LineKind::Road,
         {bend + Vec2(-1400, -300), bend + Vec2(-700, 100), bend + Vec2(-250, -60), bend,
          bend + Vec2(250, -60), bend + Vec2(700, 100), bend + Vec2(1400, 300)}});
    Sitting sitting("author");
    Workbench& editor = sitting.editor;
    editor.document.replace(worldOf(with(scenario, edit)), true);
    sitting.settle();
    const auto onGround = [ground = std::make_shared<GroundReader>(editor.snapshot().ground)](
                              const Vec2& spot) { return ground->onGround(spot); };
    const auto look = [&](double eastM) {
        editor.navigator.setCamera(
            Camera::lookingAt(onGround(bend) + Vec3(eastM, -300, 250), onGround(bend)));
    };
    look(0);
    sitting.settle();
    QTimer hand;
    QObject::connect(&hand, &QTimer::timeout,
                     [&, step = 0]() mutable { look(std::abs(++step % 200 - 100)); });
    hand.start(8);
    const auto [frames, seconds] = sitting.play(5s);
    hand.stop();
    const double frameMs = 1000 * seconds / static_cast<double>(frames.size());
    look(0);
    editor.selection.set(lineFeatures.only(id));
    sitting.settle();
    const double latencyMs = dragLatencyMs(sitting, sitting.window.viewport(), [&](double share) {
        // Its first move is far enough to start a drag.
        const Vec2 offset = share == 0 ? Vec2(0, 0) : Vec2(15 + 200 * share, 100 * share);
        return toPoint(sitting.window.viewport().view().pixelOf(onGround(bend + offset)).value());
    });
    if (editor.scenario().lines.at(id).points[3] == bend)
        qFatal("The drag missed the bend");
    card.note("a frame while the camera moves: ms", frameMs);
    card.atMost("from a move of a bend to its picture, in frames", latencyMs / frameMs, 3);
}

/// TERRASTAGE_BENCH_DEM names a real elevation file to use in place of made-up hills.
void placeViewshed(benchmark::State& state) {
    Scorecard card(state);
    const Scratch folder;
    const QString file = qEnvironmentVariable("TERRASTAGE_BENCH_DEM");
    const Scenario scenario = file.isEmpty() ? placedOnEarth(hills(1, 1201, 1201, 75))
                                             : must(importElevation({{file}})).scenario;
    must(createScenarioFile(folder / "s.gpkg", scenario));
    runProgram({"export", folder / "s.gpkg", "--dem", folder / "ground.tif"});
    const QString x = QString::number(scenario.lattice().extent().center().x(), 'f');
    const QString y = QString::number(scenario.lattice().extent().center().y(), 'f');
    const double oursMs = medianMs(9, [&] {
        secondsOf(QCoreApplication::applicationDirPath() + "/terrastage",
                  {"export", folder / "s.gpkg", "--viewshed", folder / "ours.tif", "--from",
                   x + ',' + y, "--height", "20", "--target-height", "2"});
    });
    const double theirsMs = medianMs(9, [&] {
        secondsOf("gdal_viewshed", {"-q", "-ox", x, "-oy", y, "-oz", "20", "-tz", "2",
                                    folder / "ground.tif", folder / "theirs.tif"});
    });
    card.note("gdal_viewshed, from its start to its end: ms", theirsMs);
    card.atMost("ours, over that", oursMs / theirsMs, 1);

    const Vec2 eye = scenario.lattice().extent().center();
    const double ourWorkMs = medianMs(9, [&] {
        const auto world = worldOf(must(openScenario(folder / "s.gpkg")));
        must(exportViewshed(folder / "ours.tif", *world, {},
                            {Lookout(*world, {}).above(eye, 20), 2}, {}));
    });
    const double theirWorkMs = medianMs(9, [&] {
        GDALDatasetH ground = GDALOpen(qUtf8Printable(folder / "ground.tif"), GA_ReadOnly);
        GDALClose(GDALViewshedGenerate(GDALGetRasterBand(ground, 1), "GTiff",
                                       qUtf8Printable(folder / "theirs.tif"), nullptr, eye.x(),
                                       eye.y(), 20, 2, 1, 0, 0, -1, 6.0 / 7, GVM_Edge, 0, nullptr,
                                       nullptr, GVOT_NORMAL, nullptr));
        GDALClose(ground);
    });
    card.note("GDAL from file to file, once it is loaded: ms", theirWorkMs);
    card.atMost("ours, likewise, over that", ourWorkMs / theirWorkMs, 1);
}

TERRASTAGE_BENCHMARK(placeImport);
TERRASTAGE_BENCHMARK(placeTour);
TERRASTAGE_BENCHMARK(placeGrowth);
TERRASTAGE_BENCHMARK(placeDragging);
TERRASTAGE_BENCHMARK(placeViewshed);

} // namespace

} // namespace terrastage
