#include "core/scenario/RegionEditing.h"

#include "core/scenario/Restacking.h"

namespace terrastage {
namespace {

std::optional<Corner> nearest(const Shape& shape, double reachM, const auto& distanceM) {
    std::optional<Corner> found;
    for (std::size_t polygon = 0; polygon < shape.polygons().size(); ++polygon) {
        for (std::size_t ring = 0; ring < shape.polygons()[polygon].size(); ++ring) {
            const Ring& points = shape.polygons()[polygon][ring];
            for (std::size_t point = 0; point + 1 < points.size(); ++point) {
                if (const double gapM = distanceM(points[point], points[point + 1]);
                    gapM < reachM) {
                    reachM = gapM;
                    found = {polygon, ring, point};
                }
            }
        }
    }
    return found;
}

/// `change` gets the ring without its closing point.
Shape withRing(const Shape& shape, const Corner& corner, const auto& change) {
    std::vector<Polygon> polygons = shape.polygons();
    Ring& ring = polygons[corner.polygon][corner.ring];
    ring.pop_back();
    change(ring, ring.begin() + static_cast<std::ptrdiff_t>(corner.point));
    ring.push_back(ring.front());
    const Shape changed = Shape(std::move(polygons)).repaired();
    return changed.isEmpty() ? shape : changed;
}

} // namespace

QString titleOf(RegionId id, const Region& region) {
    if (!region.name.isEmpty())
        return region.name;
    return region.material.empty() ? Text::tr("Erasure %1").arg(id) : Text::tr("Region %1").arg(id);
}

std::optional<RegionId> regionAt(const Scenario& scenario, const Vec2& place) {
    std::optional<RegionId> top;
    for (const auto& [id, region] : scenario.regions)
        if (!region.hidden && !region.locked && region.shape.contains(place) &&
            (!top || region.order >= scenario.regions.at(*top).order))
            top = id;
    return top;
}

Edit restackRegions(const Scenario& scenario, const std::set<RegionId>& ids, bool upward) {
    return {.regions = restacked(scenario.regions, ids, upward)};
}

std::optional<Corner> cornerNear(const Shape& shape, const Vec2& place, double reachM) {
    return nearest(shape, reachM,
                   [&](const Vec2& from, const Vec2&) { return (from - place).norm(); });
}

std::optional<Corner> edgeNear(const Shape& shape, const Vec2& place, double reachM) {
    return nearest(shape, reachM, [&](const Vec2& from, const Vec2& to) {
        return (Footprint{from, to}.nearestOnLine(place) - place).norm();
    });
}

Shape withCornerMoved(const Shape& shape, const Corner& corner, const Vec2& place) {
    return withRing(shape, corner, [&](Ring&, Ring::iterator point) { *point = place; });
}

Shape withCornerAdded(const Shape& shape, const Corner& edge, const Vec2& place) {
    return withRing(shape, edge,
                    [&](Ring& ring, Ring::iterator point) { ring.insert(point + 1, place); });
}

Shape withoutCorner(const Shape& shape, const Corner& corner) {
    return withRing(shape, corner, [](Ring& ring, Ring::iterator point) {
        if (ring.size() > 3)
            ring.erase(point);
    });
}

} // namespace terrastage
