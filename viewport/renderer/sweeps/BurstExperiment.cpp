#include "viewport/renderer/sweeps/BurstExperiment.h"

#include "core/effects/Effects.h"
#include "core/statistics/FrameSummary.h"
#include "core/terrain/synthetic/Fractal.h"
#include "viewport/renderer/sweeps/Sweep.h"

namespace terrastage {

namespace {

using namespace std::chrono_literals;

struct BurstScene {
    const char* column;
    QString title;
    ShownEffects effects;
    bool isAtSea;
};

/// 20 kt on the surface, watched from 4 km, from its fourth second to its twelfth.
Result<FlightPlan> stageBurst(FlightPlan plan, const std::shared_ptr<const BaseGround>& ground,
                              const BurstScene& scene, int debris) {
    Scenario scenario(ground, {});
    const Vec2 middle = scenario.lattice().extent().center();
    const double topM = ground->facts().highestM;
    if (scene.isAtSea)
        scenario.settings.seaLevelM = topM + 20;
    const Event burst{.id = "burst",
                      .type = EventType::Burst,
                      .position = middle,
                      .yieldKg = 2e7,
                      .style = {.debris = debris}};
    scenario.events.set(burst.id, burst);
    return World::build(scenario, {}, plan.world).map([&](const WorldPointer& world) {
        const Camera camera = Camera::lookingAt(withHeight(middle - Vec2(0, 4000), topM + 200),
                                                world->effects().surface().above(middle, 600));
        plan.world = world;
        plan.path = NamedCamera{scene.title, {{4s, camera}, {12s, camera}}};
        plan.settings.effects = scene.effects;
        return plan;
    });
}

} // namespace

Result<Findings> compareBursts(const FlightPlan& given, const Progress& progress) {
    const std::array counts{100, 200, 260, 1000, 5000, 10'000, 20'000};
    const std::vector<BurstScene> scenes{
        {"no_cloud_fps", Text::tr("With no cloud"), ShownEffects::NoCloud, false},
        {"land_fps", Text::tr("With the cloud, on land"), ShownEffects::All, false},
        {"sea_fps", Text::tr("With the cloud, at sea"), ShownEffects::All, true}};
    const auto ground = makeFractalGround({.samples = 513, .cellM = 25});
    RETURN_IF_FAILED(ground);
    Result<FlightPlan> plan =
        FlightPlan{.world = {},
                   .frames = 80,
                   .width = given.width,
                   .height = given.height,
                   .settings = {.quality = given.settings.quality, .look = given.settings.look}};
    Findings findings{{"debris"},
                      {},
                      {Text::tr("Frame rate against debris, in a 20 kt burst"),
                       Text::tr("Pieces of debris"), Text::tr("Frames/s")}};
    const double share = 1 / static_cast<double>(counts.size() * scenes.size());
    for (const int debris : counts) {
        std::vector<double> rates;
        for (const BurstScene& scene : scenes) {
            const double done = share * static_cast<double>(findings.runs.size());
            plan = stageBurst(*plan, *ground, scene, debris);
            auto run = plan.and_then([&](const FlightPlan& staged) {
                return fly(staged, progress.part(done, done + share));
            });
            RETURN_IF_FAILED(run);
            rates.push_back(summariseFrames(run->frames).averageFps);
            run->name = Text::tr("%1, %L2").arg(scene.title).arg(debris);
            findings.runs.push_back(std::make_shared<Run>(std::move(*run)));
        }
        findings.addRow(QString::number(debris), rates);
    }
    for (const BurstScene& scene : scenes) {
        findings.columns << scene.column;
        findings.plotColumn(scene.column, scene.title);
    }
    findings.notes << Text::tr("The paper, on a graphics card: 195, 157 and 107 frames/s with 100, "
                               "200 and 260 pieces; at least 90 with everything, and 50 at sea.")
                   << describeDrawing(*findings.runs.front());
    return findings;
}

} // namespace terrastage
