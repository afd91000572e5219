#include "viewport/renderer/Flight.h"

namespace terrastage {

Result<std::vector<FrameRecord>> fly(Renderer& renderer, const FlightPlan& plan,
                                     const Progress& progress) {
    const auto drawAt = [&](double share) {
        const auto [snapshot, camera] = plan.shotAt(share);
        return renderer.draw(snapshot, {camera, plan.width, plan.height}, plan.settings);
    };
    RETURN_IF_FAILED(drawAt(0));
    std::vector<FrameRecord> records;
    Stopwatch watch;
    for (int frame = 0; frame < plan.frames; ++frame) {
        const double share = 1.0 * frame / plan.frames;
        RETURN_IF_FAILED(progress.report(share));
        auto record = drawAt(share);
        RETURN_IF_FAILED(record);
        record->frameMs = watch.lapMs();
        records.push_back(*record);
    }
    return records;
}

} // namespace terrastage
