#pragma once

#include "core/actors/passability/PathSearch.h"

namespace terrastage {

/// As findPath, but along roads and tracks and over their bridges, unless that takes far longer.
/// It goes round what blocks a road, and takes another road where it cannot.
Path findWay(PassabilityMap& map, const Vec2& from, const Vec2& to);

} // namespace terrastage
