#include "core/files/package/ScenarioFile.h"
#include "core/history/Extraction.h"
#include "core/scenario/Items.h"
#include "core/world/EventGraph.h"
#include "tests/benchmarks/Measuring.h"
#include "tests/support/Fixtures.h"
#include "viewport/renderer/OffscreenRenderer.h"

namespace terrastage {

namespace {

/// A crater to each 900 square metres, within ten minutes.
Box2 fieldFor(int craters) {
    return boxAround({2500, 2500}, 15 * std::sqrt(craters));
}

Scenario shelled(int craters) {
    return with(hills(1, 501, 501, 10), shelling(craters, fieldFor(craters)));
}

WorldPointer dug(WorldPointer world) {
    must(world->history().finalGround().digAhead(maxEvents));
    return world;
}

const WorldPointer& battlefield() {
    static const WorldPointer world = dug(worldOf(shelled(10'000)));
    return world;
}

/// A seek only picks versions, so it is charged for reading heights too. Replay copies patches that
/// are already dug.
void seekAgainstReplay(benchmark::State& state) {
    const World& world = *battlefield();
    Scorecard card(state);
    Dice dice(1);
    const double seekMs = medianMs(501, [&] {
        GroundReader ground(world.history().groundAt(fromSeconds(dice.between(0, 600))));
        for (int spot = 0; spot < 100; ++spot)
            benchmark::DoNotOptimize(ground.heightM(dice.inside(fieldFor(10'000))));
    });
    const double replayMs = medianMs(31, [&] {
        benchmark::DoNotOptimize(
            replayHistory(world.history(), fromSeconds(dice.between(0, 600)), world.materials()));
    });
    card.note("a seek and 100 heights: ms", seekMs);
    card.note("replay: ms", replayMs);
    card.atLeast("times faster", replayMs / seekMs, 100);
}

/// The playhead crosses the whole history and comes back, in 400 frames, on caches that start cold.
void draggingThePlayhead(benchmark::State& state) {
    constexpr int frames = 400;
    const World& world = *battlefield();
    Scorecard card(state);
    GroundReader ground(world.history().groundAt({}));
    const View view{Camera::lookingAt(ground.onGround({2500, 2000}) + Vec3(0, 0, 150),
                                      ground.onGround({2500, 2500}))};
    const auto offscreen = must(OffscreenRenderer::open());
    const auto drawMs = [&](Time time) {
        return must(offscreen->renderer().draw(world.at(time), view, {}, {true, 0.03})).frameMs;
    };
    const auto settleAt = [&](Time time) {
        do
            drawMs(time);
        while (!offscreen->renderer().isAtRest());
    };
    const auto timeOf = [](int frame) {
        return fromSeconds(1200.0 * std::min(frame, frames - frame) / frames);
    };

    settleAt({});
    double draggedMs = 0;
    for (int frame = 1; frame <= frames; ++frame)
        draggedMs += drawMs(timeOf(frame)) / frames;
    constexpr int stops = 10;
    double stillMs = 0;
    for (int stop = 0; stop < stops; ++stop) {
        const Time time = timeOf((2 * stop + 1) * frames / (4 * stops));
        settleAt(time);
        stillMs += medianMs(9, [&] { drawMs(time); }) / stops;
    }
    card.note("a still frame: ms", stillMs);
    card.atMost("a dragged frame over a still one", draggedMs / stillMs, 1.5);
}

void movingAnEarlyEvent(benchmark::State& state) {
    const WorldPointer& world = battlefield();
    Scorecard card(state);
    const EventGraph graph(*world);
    std::size_t early = 0;
    while (std::ranges::count(graph.downstreamOf({early}), true) > 3)
        ++early;
    const Items moved{{world->schedule()[early].event->id}};
    double eastM = 0;
    const double moveMs = medianMs(21, [&] {
        dug(worldOf(with(world->scenario(), moveItems(world->scenario(), moved, {eastM += 0.1, 0})),
                    world));
    });
    const double rebuildMs = medianMs(3, [&] { dug(worldOf(world->scenario())); });
    card.note("the move: ms", moveMs);
    card.note("a full rebuild: ms", rebuildMs);
    card.atLeast("times faster", rebuildMs / moveMs, 100);
}

void openingTenTimesTheHistory(benchmark::State& state) {
    Scorecard card(state);
    const Scratch folder;
    const auto open = [&](int craters) {
        must(createScenarioFile(folder / "a.gpkg", shelled(craters)));
        return runProgram({"info", folder / "a.gpkg", "--time", "600"});
    };
    const ProgramRun few = open(1000);
    const ProgramRun many = open(10'000);
    card.note("10,000 craters: s", many.seconds);
    card.atMost("over 1,000 craters", many.seconds / few.seconds, 12);
    card.atMost("peak MiB", many.peakMiB, 700);
}

TERRASTAGE_BENCHMARK(seekAgainstReplay);
TERRASTAGE_BENCHMARK(draggingThePlayhead);
TERRASTAGE_BENCHMARK(movingAnEarlyEvent);
TERRASTAGE_BENCHMARK(openingTenTimesTheHistory);

} // namespace

} // namespace terrastage
