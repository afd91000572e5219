#pragma once

#include "injection/video/VideoSink.h"
#include "viewport/renderer/Clip.h"

namespace terrastage {

/// The whole video, or the old file. Not for a thread that draws a window.
Result<> writeClip(const QString& path, const World& world, const Clip& clip,
                   const Progress& progress);

/// Of the frames that `shoot` hands on, in the clip's shape and at its rate.
Result<> writeVideo(const QString& path, const Clip& clip,
                    const std::function<Result<>(const PictureTaker&)>& shoot);

} // namespace terrastage
