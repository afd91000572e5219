#include "core/actors/passability/PassabilityMap.h"
#include "core/effects/Effects.h"
#include "core/files/elevation/ElevationImport.h"
#include "core/world/Following.h"
#include "core/world/Sample.h"
#include "tests/benchmarks/Measuring.h"
#include "tests/support/Fixtures.h"
#include "tests/support/ReferenceCloth.h"
#include "viewport/renderer/OffscreenRenderer.h"

namespace terrastage {

namespace {

using namespace std::chrono_literals;

/// Two sides in convoys of five, 0.5 to 3 km from their goals, under 300 shells in ten minutes.
/// They report craters, and strike the first enemy that they see.
Scenario manoeuvre(const Scenario& ground, int actors) {
    const Box2 field = boxAround(ground.lattice().extent().center(), 6000);
    const auto world = worldOf(ground);
    PhysicalLayer layer = world->physicalLayerAt({});
    PassabilityMap going(layer, Mobility::Wheels);
    Dice dice(1);
    const auto passableIn = [&](const Box2& box) {
        Vec2 place = dice.inside(box);
        while (going.parcelAt(place).pace == 0)
            place = dice.inside(box);
        return place;
    };

    std::vector<Entity> cast;
    for (int convoy = 0; convoy < actors / 5; ++convoy) {
        const Vec2 start = passableIn(field);
        const Vec2 goal = passableIn(boxAround(
            start + dice.inside(boxAround({0, 0}, 1)).normalized() * dice.between(500, 3000), 200));
        for (int member = 0; member < 5; ++member) {
            Entity& actor = cast.emplace_back(truck("a" + std::to_string(cast.size()),
                                                    passableIn(boxAround(start, 50)), {goal},
                                                    QString::number(convoy)));
            actor.kind = member == 0 ? "tank" : "truck";
            actor.side = convoy % 2 == 0 ? "blue" : "red";
        }
    }
    return withCast(
        with(ground, shelling(300, field)), cast,
        {{"report", {}, {Verb::SeesCrater}, {}, {{Verb::Radio, "cut"}}, Repeat::Always},
         {"engage", {}, {Verb::SeesEnemy}, {{Verb::Leads}}, {{Verb::StrikeEnemy, {}, 20}}}});
}

/// From cold caches. The time covered ends when nine actors in ten have stopped.
void actorsOnRealTerrain(benchmark::State& state) {
    Scorecard card(state);
    const QString dem = qEnvironmentVariable("TERRASTAGE_BENCH_DEM");
    if (dem.isEmpty())
        card.quote(
            "On fractal hills. Name an elevation file in TERRASTAGE_BENCH_DEM for real ones.");
    const Scenario ground =
        dem.isEmpty() ? hills(1, 801, 801, 30) : must(importElevation({{dem}})).scenario;

    WorldPointer world;
    const auto secondsFor = [&](int actors) {
        const Scenario scenario = manoeuvre(ground, actors);
        return medianMs(3, [&] { world = worldOf(scenario); }) / 1000;
    };
    const double fewS = secondsFor(100);
    const double manyS = secondsFor(1000);
    std::vector<double> endsS(world->actors().records.size());
    std::ranges::transform(world->actors().records, endsS.begin(),
                           [](const ActorRecord& record) { return toSeconds(record.track.end()); });
    std::ranges::sort(endsS);
    card.note("1,000 actors: s", manyS);
    card.note("scenario time covered: s", endsS[900]);
    card.atLeast("times faster than real time", endsS[900] / manyS, 20);
    card.atMost("over 100 actors", manyS / fewS, 15);
}

/// The convoy drives up and down for the whole hour.
WorldPointer sampleOnPatrol() {
    Scenario sample = must(makeSample());
    sample.rules.push_back({"patrol",
                            {Audience::Scope::Group, "convoy"},
                            {Verb::Arrives},
                            {},
                            {{Verb::Restart}},
                            Repeat::Always});
    auto world = worldOf(sample);
    must(world->effects().simulate({}, latestTime));
    world->scenery().simulateCloth();
    return world;
}

/// Of 60 seeks, in frames of play there. A seek is charged with its first frame.
std::vector<double> costsOfSeeks(const WorldPointer& world) {
    const auto offscreen = must(OffscreenRenderer::open());
    const auto frameMs = [&](Time time) {
        Stopwatch watch;
        must(offscreen->renderer().draw(world->at(time),
                                        {cameraAt(*world, world->scenario().cameras.front(), time)},
                                        {}, {true, 0.03}));
        return watch.lapMs();
    };
    for (const Time time : {0s, 30s, 64s, 75s, 200s})
        medianMs(20, [&] { frameMs(time); });

    Dice dice(1);
    std::vector<double> ratios;
    for (int seek = 0; seek < 60; ++seek) {
        Time time =
            fromSeconds(dice.between(0, seek % 2 == 0 ? 3600 : 150)); // half in the thick of it
        const double seekMs = frameMs(time);
        ratios.push_back(seekMs / medianMs(7, [&] { frameMs(time += 33ms); }));
    }
    return ratios;
}

/// Each seek is a single frame, which the machine's host may stall. So all is done twice, from cold
/// caches, and each seek counts at its lower cost.
void actorsSeekInAnHour(benchmark::State& state) {
    Scorecard card(state);
    const WorldPointer world = sampleOnPatrol();
    card.note("the convoy drives for: minutes",
              toSeconds(world->actors().find("truck1")->track.end()) / 60);
    std::vector<double> ratios = costsOfSeeks(world);
    card.note("the worst of the first round alone", std::ranges::max(ratios));
    std::ranges::transform(ratios, costsOfSeeks(sampleOnPatrol()), ratios.begin(),
                           [](double first, double second) { return std::min(first, second); });
    std::ranges::sort(ratios);
    card.note("the median of 60 seeks, in frames of play there", ratios[30]);
    card.atMost("the worst", ratios.back(), 3);
}

/// Stiff enough that its own weight stretches no spring by 2%.
void clothAgainstExplicit(benchmark::State& state) {
    Scorecard card(state);
    const Fabric fabric = squareOfCloth(32, 2e7F);
    float stableS = 1e-5F;
    float unstableS = Cloth::stepS;
    while (unstableS > 1.01F * stableS) {
        const float stepS = std::sqrt(stableS * unstableS);
        (strainOf(fabric, steppedExplicitly(fabric, stepS, 1)) < 0.1 ? stableS : unstableS) = stepS;
    }
    Cloth cloth(fabric);
    const double theirsMs =
        medianMs(5, [&] { benchmark::DoNotOptimize(steppedExplicitly(fabric, stableS, 1)); });
    const double oursMs = medianMs(5, [&] {
        for (int step = 0; step < 60; ++step)
            cloth.step();
    });
    card.note("the largest stable explicit step: ms", 1000.0 * stableS);
    card.note("explicit, for a second: ms", theirsMs);
    card.note("ours: ms", oursMs);
    card.note("our most stretched spring: %", 100.0 * strainOf(fabric, cloth.places()));
    card.atLeast("times faster", theirsMs / oursMs, 3);
}

/// All within the picture, from 40 to 260 m off.
void actorsPropsAndShadows(benchmark::State& state) {
    Scorecard card(state);
    const Scenario ground = hills(1, 513, 513, 25);
    const Vec2 post(6400, 6400);
    Dice dice(1);
    std::vector<Entity> props;
    for (int number = 0; number < 208; ++number) {
        const double aheadM = dice.between(40, number < 200 ? 260 : 90);
        const char* kind =
            number < 200 ? std::array{"truck", "tank", "soldier", "hut", "tent", "tree", "mast"}.at(
                               number % 7)
                         : "flag";
        props.push_back(prop("p" + std::to_string(number), kind,
                             post + Vec2(dice.between(-0.45, 0.45), 1) * aheadM));
    }
    const std::array worlds{worldOf(ground), worldOf(withCast(ground, props))};
    GroundReader reader{Ground(ground.base)};
    const View view{Camera::lookingAt(reader.onGround(post) + Vec3(0, 0, 28),
                                      reader.onGround(post + Vec2(0, 105)))};

    // By turns, so that the machine's drift falls on both alike.
    const auto offscreen = must(OffscreenRenderer::open());
    std::array<double, 2> sumsMs{};
    for (int frame = -3; frame < 60; ++frame) {
        for (const int which : {0, 1}) {
            const double tookMs =
                must(offscreen->renderer().draw(worlds.at(which)->at(1s + frame * 33ms), view, {}))
                    .frameMs;
            sumsMs.at(which) += frame < 0 ? 0 : tookMs;
        }
    }
    card.note("terrain alone: ms", sumsMs[0] / 60);
    card.atMost("200 props, 8 flags and their shadows, over that", sumsMs[1] / sumsMs[0], 2);
}

TERRASTAGE_BENCHMARK(actorsOnRealTerrain);
TERRASTAGE_BENCHMARK(actorsSeekInAnHour);
TERRASTAGE_BENCHMARK(actorsPropsAndShadows);
TERRASTAGE_BENCHMARK(clothAgainstExplicit);

} // namespace

} // namespace terrastage
