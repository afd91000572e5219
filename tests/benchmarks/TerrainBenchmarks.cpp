#include "core/files/elevation/ElevationImport.h"
#include "core/files/package/ScenarioFile.h"
#include "core/mesh/Loop.h"
#include "core/mesh/Viewpoints.h"
#include "core/statistics/FrameSummary.h"
#include "tests/benchmarks/Measuring.h"
#include "tests/support/Fixtures.h"
#include "tests/support/ReferenceLoop.h"
#include "viewport/renderer/Flight.h"
#include "viewport/renderer/OffscreenRenderer.h"

namespace terrastage {

namespace {

/// Flies a part of the tour at 1024 x 768.
FrameSummary tourOf(const Scenario& scenario, int frames, const MeshSettings& mesh,
                    double part = 1) {
    return summariseFrames(
        must(fly({.world = worldOf(scenario), .frames = frames, .part = part, .settings = {mesh}}))
            .frames);
}

/// TERRASTAGE_BENCH_DEM names a real elevation file to use in place of made-up hills.
void levelOfDetail(benchmark::State& state) {
    Scorecard card(state);
    const QString file = qEnvironmentVariable("TERRASTAGE_BENCH_DEM");
    const Scenario scenario =
        file.isEmpty() ? hills(1, 1201, 1201, 30) : must(importElevation({{file}})).scenario;
    const FrameSummary full = tourOf(scenario, 40, {.mode = MeshMode::Full});
    const FrameSummary ours = tourOf(scenario, 1400, {});
    card.note("full resolution: triangles", full.triangles);
    card.note("full resolution: frames/s", full.averageFps);
    card.note("ROAM + Loop: triangles", ours.triangles);
    card.note("ROAM + Loop: frames/s", ours.averageFps);
    card.atLeast("times faster than full resolution", ours.averageFps / full.averageFps, 6.5);
    card.atMost("choosing the detail, over drawing", ours.lodMs / ours.drawMs, 0.2);
    card.atMost("a frame over its drawing", 1000 / ours.averageFps / ours.drawMs, 1.2);
    card.atMost("the slowest 1 % over the mean", ours.averageFps / ours.lowFps, 2);
}

void loopAgainstOpenSubdiv(benchmark::State& state) {
    Scorecard card(state);
    const Mesh sheet = sheetOf(160, 1, 0.1);
    Loop loop;
    Mesh mesh;
    const double oursMs = medianMs(51, [&] {
        mesh = sheet;
        loop.subdivide(mesh, {.raw = true});
    });
    const double theirsMs =
        medianMs(21, [&] { benchmark::DoNotOptimize(refineWithOpenSubdiv(sheet)); });
    card.note("triangles", static_cast<double>(sheet.faces.size()));
    card.note("OpenSubdiv: ms", theirsMs);
    card.note("ours: ms", oursMs);
    card.atLeast("times faster", theirsMs / oursMs, 5);
}

void largeTerrain(benchmark::State& state) {
    Scorecard card(state);
    const Scratch folder;
    const QString small = folder / "small.gpkg";
    const QString large = folder / "large.gpkg";
    runProgram({"new", small, "--fractal", "--samples", "1025"});
    card.note("making 16,385 x 16,385 samples: s",
              runProgram({"new", large, "--fractal", "--samples", "16385"}).seconds);

    // The large tour is 16 times as long, so a sixteenth of it is flown at the same speed.
    const MeshSettings budget{.triangleBudget = 20'000};
    const double smallFps = tourOf(must(openScenario(small)), 700, budget).averageFps;
    const double largeFps = tourOf(must(openScenario(large)), 700, budget, 1.0 / 16).averageFps;
    card.note("small: frames/s", smallFps);
    card.atMost("a frame, large over small", smallFps / largeFps, 1.5);

    const auto firstPictureMs = [&](const QString& file) {
        return medianMs(3, [&] { runProgram({"render", file, "--out", folder / "first.bmp"}); });
    };
    const double smallMs = firstPictureMs(small);
    card.note("small: ms to the first picture", smallMs);
    card.atMost("the first picture, large over small", firstPictureMs(large) / smallMs, 3);
    card.atMost("large: peak MiB over its whole tour",
                runProgram({"bench", large, "--frames", "700", "--budget", "20000"}).peakMiB, 1536);
}

TERRASTAGE_BENCHMARK(levelOfDetail);
TERRASTAGE_BENCHMARK(loopAgainstOpenSubdiv);
TERRASTAGE_BENCHMARK(largeTerrain);

} // namespace

} // namespace terrastage
