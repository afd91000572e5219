#include "viewport/renderer/Flight.h"

#include "core/effects/Effects.h"
#include "core/mesh/Viewpoints.h"
#include "core/terrain/shading/Shading.h"
#include "core/world/Following.h"
#include "viewport/renderer/OffscreenRenderer.h"
#include "viewport/renderer/sweeps/Settings.h"

namespace terrastage {

std::function<Shot(int)> shotsOf(const FlightPlan& plan) {
    const Snapshot first = plan.world->at(plan.time);
    return
        [plan, tour = Tour(first.ground), shading = first.shading->withEmptyCaches()](int frame) {
            const double share = plan.part * frame / plan.frames;
            Time time = plan.time;
            if (plan.path && plan.path->keys.size() > 1)
                time = fromSeconds(mix(toSeconds(plan.path->keys.front().time),
                                       toSeconds(plan.path->keys.back().time), share));
            Shot shot{plan.world->at(time),
                      {plan.path ? cameraAt(*plan.world, *plan.path, time) : tour.at(share),
                       plan.width, plan.height}};
            shot.snapshot.shading = shading;
            shot.view.camera.fov = plan.fov.value_or(shot.view.camera.fov);
            return shot;
        };
}

Result<Run> fly(const FlightPlan& plan, const Progress& progress) {
    const auto offscreen = OffscreenRenderer::open();
    RETURN_IF_FAILED(offscreen);
    Renderer& renderer = (*offscreen)->renderer();
    const auto shotOf = shotsOf(plan);
    Shot shot = shotOf(0);
    if (plan.settings.effects == ShownEffects::All)
        RETURN_IF_FAILED(plan.world->effects().simulate(
            shot.snapshot.time, shotOf(plan.frames).snapshot.time, progress.part(0, 0)));
    RETURN_IF_FAILED(renderer.draw(shot.snapshot, shot.view, plan.settings));

    Run run =
        describeRun(plan.path ? plan.path->name : Text::tr("Tour"), renderer, shot, plan.settings);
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

} // namespace terrastage
