#include "core/effects/Effects.h"
#include "core/effects/VisibleEffects.h"
#include "tests/benchmarks/Measuring.h"
#include "tests/support/Fixtures.h"
#include "tests/support/ReferencePoisson.h"
#include "viewport/renderer/OffscreenRenderer.h"

namespace terrastage {

namespace {

using namespace std::chrono_literals;

const Vec2 groundZero(6400, 8000);

void effectsSimulation(benchmark::State& state) {
    Scorecard card(state);
    const Volume<float> given = randomVolume({48, 48, 96});
    const ReferencePoisson reference(given.size());
    const PoissonSolver solver(given.size());
    Volume<float> solved = given;
    const double theirsMs =
        medianMs(5, [&] { benchmark::DoNotOptimize(reference.solve(given, 1e-3F)); });
    const double oursMs = medianMs(101, [&] { solver.solve(solved = given); });
    card.note("conjugate gradients: ms", theirsMs);
    card.note("ours: ms", oursMs);
    card.atMost("our relative residual, in thousandths",
                1000 * reference.relativeResidualOf(solved, given), 1);
    card.atLeast("the pressure solve: times faster", theirsMs / oursMs, 40);

    CloudFilm film({});
    Stopwatch watch;
    double seconds = 0;
    for (const double ageS : {90.0, CloudFlow::lifeS}) {
        while (!film.hasReached(ageS))
            film.advance();
        seconds += watch.lapMs() / 1000;
        card.atLeast(qPrintable(QString("20 kt, to %1 s: times real time").arg(ageS)),
                     ageS / seconds, 4);
    }
    card.note("its frames: MiB", static_cast<double>(film.bytes()) / mebibyte);
}

/// 20 kt at time 0, with a barrage and both kinds of smoke between it and the camera.
Scenario everything(bool isAtSea, int debris = 200) {
    Scenario scenario = hills(1, 513, 513, 25);
    if (isAtSea)
        scenario.settings.seaLevelM = 800;
    std::vector<Event> events = shelling(12, boxAround(groundZero - Vec2(0, 1700), 120));
    for (Time time = 6s; Event & shell : events)
        shell.time = time += 400ms;
    events.push_back({.id = "burst",
                      .type = EventType::Burst,
                      .position = groundZero,
                      .yieldKg = 2e7,
                      .style = {.debris = debris}});
    for (const bool isCartoon : {false, true})
        events.push_back({.id = isCartoon ? "cartoon" : "smoke",
                          .type = EventType::Smoke,
                          .position = groundZero + Vec2(isCartoon ? 60 : -120, -1750),
                          .radiusM = 12,
                          .style = {.isCartoon = isCartoon}});
    return with(scenario, events);
}

/// Frames of 1024 x 768, from 10 s on, when the shock, the debris, the fire and the cloud are all
/// there.
class Theatre {
public:
    Camera outside(const World& world) const {
        Surface surface = world.effects().surface();
        return Camera::lookingAt(surface.above(groundZero - Vec2(0, 2100), 150),
                                 surface.above(groundZero, 560), 40);
    }

    double drawMs(const World& world, Time time, const Camera& camera,
                  ShownEffects effects = ShownEffects::All) const {
        return must(m_offscreen->renderer().draw(world.at(time), {camera}, {.effects = effects}))
            .frameMs;
    }

    /// By turns, so that the machine's drift falls on both alike.
    static double ratioOf(const std::function<double(Time)>& oneMs,
                          const std::function<double(Time)>& otherMs) {
        std::array<double, 2> sumsMs{};
        for (int frame = -2; frame < 60; ++frame) {
            const Time time = 10s + frame * 33ms;
            sumsMs = {(frame > 0 ? sumsMs[0] : 0) + oneMs(time),
                      (frame > 0 ? sumsMs[1] : 0) + otherMs(time)};
        }
        return sumsMs[0] / sumsMs[1];
    }

    double overTerrainAlone(const World& world, const Camera& camera) const {
        return ratioOf([&](Time time) { return drawMs(world, time, camera); },
                       [&](Time time) { return drawMs(world, time, camera, ShownEffects::None); });
    }

    double percentOfCloud(const World& world, const Camera& camera) const {
        std::array pictures{Picture({1024, 768, PixelFormat::Rgb24}),
                            Picture({1024, 768, PixelFormat::Rgb24})};
        for (const int index : {0, 1})
            must(m_offscreen->shoot(
                pictures.at(index), world.at(11s), camera,
                {.effects = index == 0 ? ShownEffects::All : ShownEffects::NoCloud}));
        int changed = 0;
        for (std::size_t byte = 0; byte < pictures[0].pixels.size(); ++byte)
            changed += std::abs(pictures[0].pixels[byte] - pictures[1].pixels[byte]) > 3 ? 1 : 0;
        return 100.0 * changed / static_cast<double>(pictures[0].pixels.size());
    }

private:
    std::shared_ptr<OffscreenRenderer> m_offscreen = must(OffscreenRenderer::open());
};

void effectsFrames(benchmark::State& state) {
    Scorecard card(state);
    const Theatre theatre;
    WorldPointer world;
    for (const bool isAtSea : {true, false}) {
        const QString where = isAtSea ? "at sea" : "on land";
        world = worldOf(everything(isAtSea), world);
        must(world->effects().simulate({}, 100s));
        const Camera camera = theatre.outside(*world);
        card.note(qPrintable(where + ": % of the picture that the cloud changes"),
                  theatre.percentOfCloud(*world, camera));
        card.atMost(qPrintable(where + ": everything, over terrain alone"),
                    theatre.overTerrainAlone(*world, camera), 2.5);
        const Vec3 inCap =
            findVisibleEffects(world->effects(), {11s, {camera}}).bursts.at(0).fireball +
            Vec3(0, -150, 0);
        card.atMost(qPrintable(where + ": from inside the cloud"),
                    theatre.overTerrainAlone(*world, {inCap, 180, -10}), 3);
    }

    const Camera camera = theatre.outside(*world);
    const WorldPointer littered = worldOf(everything(false, 20'000), world);
    card.atMost("20,000 pieces of debris, over 200",
                Theatre::ratioOf([&](Time time) { return theatre.drawMs(*littered, time, camera); },
                                 [&](Time time) { return theatre.drawMs(*world, time, camera); }),
                1.5);

    // Each seek lands where nothing has been lit yet.
    double seeksMs = 0;
    double nextFramesMs = 0;
    for (const Time time : {85s, 15s, 55s, 5s, 70s, 25s, 95s, 40s}) {
        seeksMs += theatre.drawMs(*world, time, camera);
        nextFramesMs += theatre.drawMs(*world, time + 20ms, camera);
    }
    card.atMost("a seek, over a frame", seeksMs / nextFramesMs, 2);

    std::vector<Event> crowd = shelling(200, boxAround(groundZero - Vec2(0, 1700), 100));
    for (std::size_t index = 0; index < crowd.size(); ++index) {
        crowd[index].time = 10s - index * 40ms;
        crowd[index].type = index % 5 == 0 ? EventType::Smoke : EventType::Crater;
    }
    card.note("200 overlapping effects, over terrain alone",
              theatre.overTerrainAlone(*worldOf(with(hills(1, 513, 513, 25), crowd)), camera));
}

TERRASTAGE_BENCHMARK(effectsSimulation);
TERRASTAGE_BENCHMARK(effectsFrames);

} // namespace

} // namespace terrastage
