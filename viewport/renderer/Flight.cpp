#include "viewport/renderer/Flight.h"

namespace terrastage {

Result<std::vector<FrameRecord>> fly(Renderer& renderer, const FlightPlan& plan,
                                     const Progress& progress) {
    const auto shotOf = [&](int frame) {
        const auto [snapshot, camera] = plan.shotAt(1.0 * frame / plan.frames);
        return Shot{snapshot, {camera, plan.width, plan.height}};
    };

    Shot shot = shotOf(0);
    RETURN_IF_FAILED(renderer.draw(shot.snapshot, shot.view, plan.settings));
    std::vector<FrameRecord> records;
    Stopwatch watch;
    for (int frame = 0; frame < plan.frames; ++frame) {
        RETURN_IF_FAILED(progress.report(1.0 * frame / plan.frames));
        const Shot next = shotOf(std::min(frame + 1, plan.frames - 1));
        renderer.expect(next);
        auto record = renderer.draw(shot.snapshot, shot.view, plan.settings);
        RETURN_IF_FAILED(record);
        shot = next;
        record->frameMs = watch.lapMs();
        records.push_back(*record);
    }
    return records;
}

} // namespace terrastage
