#pragma once

#include "core/mesh/Camera.h"
#include "core/terrain/GroundReader.h"
#include "core/terrain/base/Sea.h"

namespace terrastage {

// How a camera answers the mouse and the keys. Angles are degrees.

/// Turns about a pivot, which keeps its place in the picture.
Camera orbited(Camera camera, const Vec3& pivot, double yaw, double pitch);

/// Slides level, so that a point on the ground comes under a pixel.
Camera panned(const View& view, const Vec3& grabbed, const Vec2& pixel);

/// Moves along the line to a point, leaving `share` of the distance.
Camera zoomed(Camera camera, const Vec3& point, double share);

/// Keeps its heading, and shows the ground of a box from above at a slant.
Camera framing(Camera camera, const Box2& box, GroundReader& ground);

/// Looks straight down on what it looked at, from as far, with grid north up.
Camera fromAbove(const Camera& camera, GroundReader& ground);

/// Lifts the eye to a person's height above ground and sea, and keeps it within sight of the
/// terrain.
Camera keptInBounds(Camera camera, GroundReader& ground, const Sea& sea);

/// What lies under a pixel: the ground, or else a point of the ray at the terrain's distance.
Vec3 anchorUnder(const View& view, const Vec2& pixel, GroundReader& ground);

} // namespace terrastage
