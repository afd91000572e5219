#include "viewport/renderer/Clip.h"
#include "core/world/Following.h"

namespace terrastage {

Result<> shootClip(const World& world, const Clip& clip,
                   const std::function<Result<>(const Picture&)>& take, const Progress& progress) {
    if (clip.to <= clip.from)
        return fail(Text::tr("A clip must end after it starts, not run from %1 to %2.")
                        .arg(formatClock(clip.from), formatClock(clip.to)));
    const auto offscreen = OffscreenRenderer::open();
    RETURN_IF_FAILED(offscreen);
    Picture picture(clip.shape);
    for (int frame = 0;; ++frame) {
        const Time time = clip.from + fromSeconds(frame / clip.rateHz);
        if (time >= clip.to)
            return {};
        RETURN_IF_FAILED(
            progress.report(toSeconds(time - clip.from) / toSeconds(clip.to - clip.from)));
        const View view{cameraAt(world, clip.camera, time), clip.shape.width, clip.shape.height};
        RETURN_IF_FAILED((*offscreen)
                             ->shoot(picture, world.at(time), view.camera, clip.settings,
                                     clip.aids ? clip.aids(time, view) : Aids()));
        if (clip.paintOver)
            clip.paintOver(time, picture);
        RETURN_IF_FAILED(take(picture));
    }
}

} // namespace terrastage
