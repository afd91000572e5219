#pragma once

#include "viewport/renderer/Renderer.h"

namespace terrastage {

struct FlightPlan {
    int frames = 1400;
    int width = 1024;
    int height = 768;
    DrawSettings settings = {};

    /// What to draw at a share of the way, from 0 up to 1.
    std::function<std::pair<Snapshot, Camera>(double share)> shotAt = {};
};

/// Draws each frame to its end, and records it. The first is drawn once beforehand, so that loading
/// and compiling are no part of the result.
Result<std::vector<FrameRecord>> fly(Renderer& renderer, const FlightPlan& plan,
                                     const Progress& progress = {});

} // namespace terrastage
