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

/// Draws frame k at `from` + k / rate, up to but not including `to`, and hands each on.
Result<> shootClip(const World& world, const Clip& clip,
                   const std::function<Result<>(const Picture&)>& take, const Progress& progress);

} // namespace terrastage
