#include "viewport/sensor/ClipFile.h"

#include "core/files/SafeWrite.h"

namespace terrastage {

Result<> writeClip(const QString& path, const World& world, const Clip& clip,
                   const Progress& progress) {
    return writeVideo(path, clip, [&](const PictureTaker& take) {
        return shootClip(world, clip, take, progress);
    });
}

Result<> writeVideo(const QString& path, const Clip& clip,
                    const std::function<Result<>(const PictureTaker&)>& shoot) {
    return replaceFile(path, [&](const QString& draft) -> Result<> {
        const auto video = makeVideoSink(draft);
        RETURN_IF_FAILED(video->open({clip.shape, clip.rateHz, true}));
        const Result<> shot = shoot([&](const Picture& frame) { return video->send(frame); });
        const Result<> closed = video->close(!shot);
        return shot ? closed : shot;
    });
}

} // namespace terrastage
