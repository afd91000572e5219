#include "core/statistics/FrameSummary.h"
#include "tests/benchmarks/Measuring.h"
#include "tests/support/Town.h"
#include "viewport/renderer/Flight.h"

namespace terrastage {

namespace {

using namespace std::chrono_literals;

Scenario rollingLand(int samples) {
    return terrainOf(samples, samples, 30, [](const Vec2& place) {
        return 400 + 8 * std::sin(place.x() / 410) * std::cos(place.y() / 530);
    });
}

/// Of settled frames, from a camera that moves a few centimetres between them.
double walkingFrameMs(const Scenario& scenario, const Vec2& place, double heightM,
                      const Vec3& ahead, std::optional<Quality> quality = {}) {
    const Vec3 eye = GroundReader(Ground(scenario.base)).onGround(place) + Vec3(0, 0, heightM);
    const auto keyAt = [&](Time time, const Vec3& from) {
        return CameraKey{time, Camera::lookingAt(from, from + ahead)};
    };
    const FlightPlan plan{.world = worldOf(scenario),
                          .path = NamedCamera{"", {keyAt(0s, eye), keyAt(4s, eye + Vec3(0, 5, 0))}},
                          .frames = quality ? 12 : 120,
                          .settings = {.quality = quality}};
    return 1000 / summariseFrames(must(fly(plan)).frames).averageFps;
}

void pictureVillage(benchmark::State& state) {
    Scorecard card(state);
    const Scenario bare = rollingLand(200);
    const Vec2 middle = bare.lattice().extent().center();
    // A street of 24 houses, with a wood from 40 m to its right and across its end.
    Scenario village =
        withLine(bare, LineKind::Road, {middle - Vec2(0, 100), middle + Vec2(0, 600)});
    for (int plot = 0; plot < 24; ++plot) {
        const Vec2 corner = middle + Vec2(plot % 2 == 0 ? -22 : 12, 8 + 10 * plot);
        village = withHouse(village, {corner, corner + Vec2(10, 12)});
    }
    village =
        painted(painted(village, "forest", {middle + Vec2(40, -200), middle + Vec2(900, 1200)}),
                "forest", {middle + Vec2(-600, 280), middle + Vec2(40, 1200)});

    const Vec3 ahead(0.25, 1, 0);
    // By turns, and the best of each, since a machine's speed drifts.
    double bareMs = HUGE_VAL;
    double villageMs = HUGE_VAL;
    for (int turn = 0; turn < 3; ++turn) {
        bareMs = std::min(bareMs, walkingFrameMs(bare, middle, 1.7, ahead));
        villageMs = std::min(villageMs, walkingFrameMs(village, middle, 1.7, ahead));
    }
    card.note("a settled frame of bare ground at eye height: ms", bareMs);
    card.atMost("in a village by a wood, over that", villageMs / bareMs, 2.5);
    const double bestMs = walkingFrameMs(bare, middle, 1.7, ahead, Quality::High);
    card.note("bare ground at the best quality: ms", bestMs);
    card.note("the village, over that",
              walkingFrameMs(village, middle, 1.7, ahead, Quality::High) / bestMs);
}

void pictureWood(benchmark::State& state) {
    Scorecard card(state);
    constexpr double treeM2 = 64.0 * 64 / 81;
    const Scenario bare = rollingLand(300);
    const Vec2 middle = bare.lattice().extent().center();
    const auto frameMs = [&](double trees) {
        return walkingFrameMs(
            painted(bare, "forest", boxAround(middle, std::sqrt(trees * treeM2) / 2)),
            middle - Vec2(0, 250), 150, {0, 1, -1});
    };
    const double smallMs = frameMs(1e4);
    card.note("a frame that a wood of 10,000 trees fills: ms", smallMs);
    card.atMost("in a wood of 1,000,000, over that", frameMs(1e6) / smallMs, 1.3);
}

TERRASTAGE_BENCHMARK(pictureVillage);
TERRASTAGE_BENCHMARK(pictureWood);

} // namespace

} // namespace terrastage
