#pragma once

#include "core/world/World.h"
#include "viewport/renderer/OffscreenRenderer.h"

namespace terrastage {

/// A stretch of a world's time, seen through a camera.
struct Clip {
    Time from{};
    Time to{};
    double rateHz = 30;
    NamedCamera camera;
    PictureShape shape{1280, 720};
    DrawSettings settings = {};
    /// For a clip with overlays: what to draw on each frame's ground, and then over the picture.
    std::function<Aids(Time, const View&)> aids = {};
    std::function<void(Time, Picture&)> paintOver = {};
};

using PictureTaker = std::function<Result<>(const Picture&)>;

Result<> checkClip(const Clip& clip);

/// Frame k is at `from` + k / rate, up to but not including `to`.
Result<> forEachFrameOf(const Clip& clip, const Progress& progress,
                        const std::function<Result<>(int frame, Time)>& visit);

/// Draws each frame, and hands it on.
Result<> shootClip(const World& world, const Clip& clip, const PictureTaker& take,
                   const Progress& progress);

} // namespace terrastage
