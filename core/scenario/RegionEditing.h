#pragma once

#include "core/scenario/Items.h"

namespace terrastage {

QString titleOf(RegionId id, const Region& region);

/// The topmost region that shows at a place and is not locked.
std::optional<RegionId> regionAt(const Scenario& scenario, const Vec2& place);

/// Moves regions one step up or down among the others.
Edit restackRegions(const Scenario& scenario, const std::set<RegionId>& ids, bool upward);

/// A corner of a shape, or the edge that leaves it.
struct Corner {
    std::size_t polygon = 0;
    std::size_t ring = 0;
    std::size_t point = 0;
};

std::optional<Corner> cornerNear(const Shape& shape, const Vec2& place, double reachM);
std::optional<Corner> edgeNear(const Shape& shape, const Vec2& place, double reachM);

// An outline that comes to cross itself is repaired.
Shape withCornerMoved(const Shape& shape, const Corner& corner, const Vec2& place);
Shape withCornerAdded(const Shape& shape, const Corner& edge, const Vec2& place);
/// A triangle keeps its corners.
Shape withoutCorner(const Shape& shape, const Corner& corner);

} // namespace terrastage
