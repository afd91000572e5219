#pragma once

#include "core/basics/Progress.h"
#include "core/world/World.h"
#include "viewport/renderer/Renderer.h"

namespace terrastage {

/// A flight off screen: the fixed low tour at one time, or a camera's path over the ground of its
/// own times; or, with `until`, a span of the exercise in even steps.
struct FlightPlan {
    WorldPointer world;
    Time time{};
    std::optional<NamedCamera> path = {};
    int frames = 1400;
    double part = 1; ///< Of the way, that those frames cover.
    int width = 1024;
    int height = 768;
    std::optional<double> fov = {}; ///< By default the camera's own.
    DrawSettings settings = {};
    /// With no path, the camera then stands where it sees the events of that span.
    std::optional<Time> until = {};
    int repeats = 1;
};

/// Gives each frame's shot.
std::function<Shot(int frame)> shotsOf(const FlightPlan& plan);

/// Draws each frame to its end, and records it. It has a renderer and shading pages of its own, so
/// that no flight gains from another. The first frame is drawn once beforehand, so that loading and
/// compiling are no part of it.
Result<Run> fly(const FlightPlan& plan, const Progress& progress = {});

} // namespace terrastage
