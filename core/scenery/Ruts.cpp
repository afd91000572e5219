#include "core/scenery/Ruts.h"

#include "core/actors/passability/Soil.h"
#include "core/mesh/Frustum.h"

namespace terrastage {

namespace {

constexpr double runM = 24;

struct WantedRun {
    double distanceM;
    const ActorRecord* record;
    int number; ///< Along its whole path.
};

double halfWidthOf(const ActorRecord& record) {
    return record.sizeM().x() * (record.kind.mobility == Mobility::Tracks ? 0.095 : 0.085);
}

void findRuns(const ActorRecord& record, GroundReader& ground, const View& view, Time time,
              std::vector<WantedRun>& wanted) {
    const double reachM = std::min(3 * halfWidthOf(record) * view.focalPx(), 3000.0);
    const Frustum frustum(view);
    const auto runs = static_cast<int>(ceilToInt(record.track.distanceAt(time) / runM));
    for (int number = 0; number < runs; ++number) {
        const Vec2 start = record.track.at(record.track.timeAtDistance(number * runM)).place;
        // A path comes no nearer than its length allows.
        if (const double beyondM = (start - view.camera.eye.head<2>()).norm() - reachM;
            beyondM > runM) {
            number += static_cast<int>(beyondM / runM) - 1;
            continue;
        }
        const Vec3 foot = withHeight(start, ground.base().heightM(ground.lattice().toCells(
                                                ground.lattice().nearestOnTerrain(start))));
        Frustum::Sides sides = Frustum::allSides;
        if (const double distanceM = (foot - view.camera.eye).norm();
            distanceM < reachM && frustum.maySee(foot, runM + 3, runM, sides))
            wanted.push_back({distanceM, &record, number});
    }
}

RutRun traceRun(const WantedRun& wanted, const Scenery& scenery, const Ground& ground, double stepM,
                Time time) {
    const ActorRecord& record = *wanted.record;
    const double halfWidthM = halfWidthOf(record);
    RutRun run{static_cast<float>(record.sizeM().x() / 2 - halfWidthM),
               static_cast<float>(halfWidthM)};
    const double endM = std::min((wanted.number + 1) * runM, record.track.distanceAt(time));
    std::optional<std::vector<const Change*>> changes;
    for (int step = 0; run.steps.empty() || wanted.number * runM + (step - 1) * stepM < endM;
         ++step) {
        const double alongM = std::min(wanted.number * runM + step * stepM, endM);
        const Time then = std::min(record.track.timeAtDistance(alongM), time);
        const ActorPose pose = record.track.at(then);
        const Soil soil = Soil::at(scenery.materials(), pose.place);
        double depthM = soil.sinkageM(record.kind.mobility);
        if (depthM > 0 && !changes)
            changes = ground.relief.changesNear(
                ground.lattice().toCells(boxAround(pose.place, runM)), ground.cutoff);
        if (depthM > 0 &&
            (!record.isPresentAt(then) || std::ranges::any_of(*changes, [&](const Change* change) {
                return change->time > then && change->footprint.contains(pose.place);
            })))
            depthM = 0;
        run.steps.push_back({pose.place, pose.heading,
                             static_cast<float>(alongM - wanted.number * runM),
                             static_cast<float>(depthM), soil.grain == Grain::Grass});
    }
    return run;
}

} // namespace

std::vector<RutRun> gatherRuts(const Scenery& scenery, GroundReader& ground, const View& view,
                               Time time) {
    constexpr std::size_t maxRuns = 300;
    std::vector<WantedRun> wanted;
    for (const ActorRecord& record : scenery.actors().records)
        if (record.entity.role == Role::Actor && record.kind.mobility != Mobility::Feet &&
            record.keepsToGround())
            findRuns(record, ground, view, time, wanted);
    std::ranges::stable_sort(wanted, {}, &WantedRun::distanceM);
    wanted.resize(std::min(wanted.size(), maxRuns));

    std::vector<RutRun> runs;
    for (const WantedRun& one : wanted) {
        const double pixelM = one.distanceM / view.focalPx();
        RutRun run = traceRun(one, scenery, ground.ground(),
                              std::clamp(std::floor(30 * pixelM), 1.0, 6.0), time);
        if (std::ranges::any_of(run.steps,
                                [](const RutRun::Step& step) { return step.depthM > 0; }))
            runs.push_back(std::move(run));
    }
    return runs;
}

} // namespace terrastage
