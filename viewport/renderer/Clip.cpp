#include "viewport/renderer/Clip.h"
#include "core/world/Following.h"

namespace terrastage {

Result<> checkClip(const Clip& clip) {
    if (clip.to <= clip.from)
        return fail(Text::tr("A clip must end after it starts, not run from %1 to %2.")
                        .arg(formatClock(clip.from), formatClock(clip.to)));
    return {};
}

Result<> forEachFrameOf(const Clip& clip, const Progress& progress,
                        const std::function<Result<>(int frame, Time)>& visit) {
    for (int frame = 0;; ++frame) {
        const Time time = clip.from + fromSeconds(frame / clip.rateHz);
        if (time >= clip.to)
            return {};
        RETURN_IF_FAILED(
            progress.report(toSeconds(time - clip.from) / toSeconds(clip.to - clip.from)));
        RETURN_IF_FAILED(visit(frame, time));
    }
}

Result<> shootClip(const World& world, const Clip& clip, const PictureTaker& take,
                   const Progress& progress) {
    RETURN_IF_FAILED(checkClip(clip));
    const auto offscreen = OffscreenRenderer::open();
    RETURN_IF_FAILED(offscreen);
    Picture picture(clip.shape);
    return forEachFrameOf(clip, progress, [&](int, Time time) -> Result<> {
        const View view{cameraAt(world, clip.camera, time), clip.shape.width, clip.shape.height};
        RETURN_IF_FAILED((*offscreen)
                             ->shoot(picture, world.at(time), view.camera, clip.settings,
                                     clip.aids ? clip.aids(time, view) : Aids()));
        if (clip.paintOver)
            clip.paintOver(time, picture);
        return take(picture);
    });
}

} // namespace terrastage
