#pragma once

#include "core/basics/Hash.h"
#include "core/basics/Maths.h"

#include <memory>
#include <optional>
#include <span>
#include <vector>

class OGRGeometry;

namespace terrastage {

/// A closed outline; the last point repeats the first.
using Ring = std::vector<Vec2>;

/// An outer ring, then its holes.
using Polygon = std::vector<Ring>;

/// An immutable area in map coordinates, made of polygons that do not overlap. Cheap to copy.
class Shape {
public:
    Shape() : Shape(std::vector<Polygon>()) {}
    explicit Shape(std::vector<Polygon> polygons);

    static Shape box(const Box2& box);

    /// The area that a round brush covers along a path.
    ///
    /// Simplifying moves all of its outline a little as the path grows.
    static Shape stroke(std::span<const Vec2> path, double radiusM, bool isSimplified = true);

    /// The polygons of any geometry; self-intersecting ones are repaired.
    static Shape fromOgr(const OGRGeometry& geometry);
    std::unique_ptr<OGRGeometry> toOgr() const;

    const std::vector<Polygon>& polygons() const { return *m_polygons; }
    bool isEmpty() const { return m_polygons->empty(); }
    const Box2& bounds() const { return m_bounds; }
    Hash hash() const { return m_hash; }

    /// Equal for shapes that have the same edges in a box, and cover the same part of it.
    Hash hashWithin(const Box2& box) const;
    double areaM2() const;

    Shape translated(const Vec2& offset) const;
    /// With outlines that no longer cross themselves or each other.
    Shape repaired() const;
    Shape intersected(const Shape& other) const;
    Shape simplified(double toleranceM) const;

    bool contains(const Vec2& place) const;
    /// 0 inside it.
    double distanceM(const Vec2& place) const;
    bool outlineCrosses(const Box2& box) const;
    bool intersects(const Box2& box) const { return outlineCrosses(box) || contains(box.center()); }

    void forEachEdge(const auto& visit) const {
        for (const Polygon& polygon : *m_polygons)
            for (const Ring& ring : polygon)
                for (std::size_t end = 1; end < ring.size(); ++end)
                    visit(ring[end - 1], ring[end]);
    }

    bool operator==(const Shape& other) const { return m_hash == other.m_hash; }

private:
    std::shared_ptr<const std::vector<Polygon>> m_polygons;
    Box2 m_bounds;
    Hash m_hash = 0;
};

/// Where the edge from `a` to `b` crosses a row. An edge includes its lower end only, so that a
/// row through a corner counts it once.
inline std::optional<double> crossingOfRow(const Vec2& a, const Vec2& b, double y) {
    if ((a.y() <= y) == (b.y() <= y))
        return std::nullopt;
    return a.x() + (y - a.y()) / (b.y() - a.y()) * (b.x() - a.x());
}

} // namespace terrastage
