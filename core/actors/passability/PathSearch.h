#pragma once

#include "core/actors/passability/PassabilityMap.h"

namespace terrastage {

/// The quickest way, by A* over parcels with the octile distance, then smoothed. A search that
/// grows large settles for a way that may be slower. From just inside impassable ground it crawls
/// out.
Path findPath(PassabilityMap& map, const Vec2& from, const Vec2& to);

/// The same, but it gives up early, and then gives none.
std::optional<Path> findDetour(PassabilityMap& map, const Vec2& from, const Vec2& to);

/// Cuts every corner that it can without losing time or passing near impassable ground.
std::vector<Vec2> smoothed(PassabilityMap& map, std::vector<Vec2> points);

} // namespace terrastage
