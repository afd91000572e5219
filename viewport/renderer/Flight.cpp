#include "viewport/renderer/Flight.h"

#include "core/basics/Numbers.h"
#include "core/effects/Effects.h"
#include "core/mesh/Navigation.h"
#include "core/mesh/Viewpoints.h"
#include "core/terrain/shading/Shading.h"
#include "core/world/Following.h"
#include "viewport/renderer/OffscreenRenderer.h"
#include "viewport/renderer/sweeps/Settings.h"

namespace terrastage {

namespace {

/// On what happens in a span, or has only just happened; or else on the whole terrain.
NamedCamera cameraOnEvents(const FlightPlan& plan) {
    Box2 box;
    for (const Scheduled& entry : plan.world->schedule())
        if (entry.happens() && !isGroup(entry.event->type) && !entry.isDerived &&
            entry.time >= plan.time - std::chrono::seconds(5) && entry.time <= *plan.until)
            box.extend(boxAround(entry.event->position, 40));
    GroundReader ground{Ground(plan.world->scenario().base)};
    return {{},
            {{{},
              box.isEmpty() ? overviewCamera(plan.world->scenario().base->facts(),
                                             1.0 * plan.width / plan.height)
                            : framing({.pitch = -16}, box, ground)}}};
}

Time timeOfFrame(const FlightPlan& plan, int frame) {
    const auto between = [](Time from, Time to, double share) {
        return fromSeconds(mix(toSeconds(from), toSeconds(to), share));
    };
    if (plan.until)
        return between(plan.time, *plan.until,
                       std::min(1.0, frame / std::max(plan.frames - 1.0, 1.0)));
    if (plan.path && plan.path->keys.size() > 1)
        return between(plan.path->keys.front().time, plan.path->keys.back().time,
                       plan.part * frame / plan.frames);
    return plan.time;
}

Run describeFlight(const FlightPlan& plan, const Renderer& renderer, const Shot& first) {
    const QString camera = plan.path ? plan.path->name : QString();
    const QString usual = plan.until ? Text::tr("Play") : Text::tr("Tour");
    Run run = describeRun(camera.isEmpty() ? usual : camera, renderer, first, plan.settings);
    const Vec3& eye = first.view.camera.eye;
    if (plan.path)
        run.noteSetting(camera.isEmpty() ? "eye" : "camera",
                        camera.isEmpty()
                            ? QStringList{formatFixed(eye.x(), 0), formatFixed(eye.y(), 0),
                                          formatFixed(eye.z(), 0)}
                                  .join(',')
                            : camera);
    if (plan.fov)
        run.noteSetting("fov", formatNumber(*plan.fov));
    if (plan.until)
        run.noteSetting("play", formatNumber(toSeconds(plan.time)) + '-' +
                                    formatNumber(toSeconds(*plan.until)));
    else if (plan.time > Time::zero())
        run.noteSetting("time", formatNumber(toSeconds(plan.time)));
    if (const Take* take = plan.world->take())
        run.noteSetting("take", take->name);
    return run;
}

Result<Run> flyOnce(const FlightPlan& plan, const Progress& progress) {
    const auto offscreen = OffscreenRenderer::open();
    RETURN_IF_FAILED(offscreen);
    Renderer& renderer = (*offscreen)->renderer();
    const auto shotOf = shotsOf(plan);
    Shot shot = shotOf(0);
    if (plan.settings.effects == ShownEffects::All)
        RETURN_IF_FAILED(plan.world->effects().simulate(
            shot.snapshot.time, shotOf(plan.frames).snapshot.time, progress.part(0, 0)));
    if (timeOfFrame(plan, plan.frames) !=
        shot.snapshot.time) // a first explosion would compile its own
        RETURN_IF_FAILED(
            (*offscreen)->compileShaders({plan.width, plan.height}, shot.snapshot, plan.settings));
    RETURN_IF_FAILED(renderer.draw(shot.snapshot, shot.view, plan.settings));

    Run run = describeFlight(plan, renderer, shot);
    Stopwatch watch;
    for (int frame = 0; frame < plan.frames; ++frame) {
        RETURN_IF_FAILED(progress.report(1.0 * frame / plan.frames));
        const Shot next = shotOf(std::min(frame + 1, plan.frames - 1));
        const double historyMs = watch.lapMs();
        renderer.expect(next);
        auto record = renderer.draw(shot.snapshot, shot.view, plan.settings);
        RETURN_IF_FAILED(record);
        shot = next;
        record->add(Stage::History, historyMs);
        record->frameMs = historyMs + watch.lapMs();
        run.append(*record);
    }
    return run;
}

} // namespace

std::function<Shot(int)> shotsOf(const FlightPlan& plan) {
    const Snapshot first = plan.world->at(plan.time);
    return [plan, path = plan.until && !plan.path ? cameraOnEvents(plan) : plan.path,
            tour = Tour(first.ground), shading = first.shading->withEmptyCaches()](int frame) {
        const Time time = timeOfFrame(plan, frame);
        Shot shot{
            plan.world->at(time),
            {path ? cameraAt(*plan.world, *path, time) : tour.at(plan.part * frame / plan.frames),
             plan.width, plan.height}};
        shot.snapshot.shading = shading;
        shot.view.camera.fov = plan.fov.value_or(shot.view.camera.fov);
        return shot;
    };
}

Result<Run> fly(const FlightPlan& plan, const Progress& progress) {
    if (plan.until && *plan.until <= plan.time)
        return fail(Text::tr("A span to play must end after it starts."));
    Run run;
    for (int repeat = 0; repeat < plan.repeats; ++repeat)
        RETURN_IF_FAILED(
            flyOnce(plan, progress.part(1.0 * repeat / plan.repeats, (repeat + 1.0) / plan.repeats))
                .map([&](const Run& flight) { run.appendRepeat(flight); }));
    return run;
}

} // namespace terrastage
