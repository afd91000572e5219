#include "core/geography/Shape.h"

#include "core/geography/Gdal.h"
#include "core/geography/Polyline.h"

#include <ogr_geometry.h>

namespace terrastage {
namespace {

using Geometry = std::unique_ptr<OGRGeometry>;

void collectPolygons(const OGRGeometry& geometry, std::vector<Polygon>& polygons) {
    const OGRwkbGeometryType type = wkbFlatten(geometry.getGeometryType());
    if (OGR_GT_IsSubClassOf(type, wkbGeometryCollection)) {
        for (const OGRGeometry* part : *geometry.toGeometryCollection())
            collectPolygons(*part, polygons);
    } else if (type == wkbPolygon && !geometry.IsEmpty()) {
        Polygon& polygon = polygons.emplace_back();
        for (const OGRLinearRing* outline : *geometry.toPolygon()) {
            Ring& ring = polygon.emplace_back();
            for (const OGRPoint& point : *outline)
                ring.emplace_back(point.getX(), point.getY());
        }
    }
}

} // namespace

Shape::Shape(std::vector<Polygon> polygons)
    : m_polygons(std::make_shared<const std::vector<Polygon>>(std::move(polygons))) {
    forEachEdge([this](const Vec2& a, const Vec2& b) {
        m_bounds.extend(a);
        m_hash = hashOf(m_hash, a.x(), a.y(), b.x(), b.y());
    });
}

Shape Shape::box(const Box2& box) {
    const Ring ring{box.min(), box.corner(Box2::BottomRight), box.max(), box.corner(Box2::TopLeft),
                    box.min()};
    return Shape({Polygon{ring}});
}

Shape Shape::stroke(std::span<const Vec2> path, double radiusM, bool isSimplified) {
    constexpr int segmentsInQuadrant = 10;
    constexpr double toleranceInRadii = 0.002;
    if (path.empty())
        return {};
    const GdalScope gdal;
    OGRLineString line;
    line.addPoint(path.front().x(), path.front().y()); // a dab is a line of no length
    for (const Vec2& point : path)
        line.addPoint(point.x(), point.y());
    const Geometry covered(line.Buffer(radiusM, segmentsInQuadrant));
    const Shape shape = covered ? fromOgr(*covered) : Shape();
    return isSimplified && covered ? shape.simplified(toleranceInRadii * radiusM) : shape;
}

Shape Shape::translated(const Vec2& offset) const {
    std::vector<Polygon> moved = polygons();
    for (Polygon& polygon : moved)
        for (Ring& ring : polygon)
            for (Vec2& point : ring)
                point += offset;
    return Shape(std::move(moved));
}

Shape Shape::repaired() const {
    return fromOgr(*toOgr());
}

Shape Shape::intersected(const Shape& other) const {
    const GdalScope gdal;
    const Geometry shared(toOgr()->Intersection(other.toOgr().get()));
    return shared ? fromOgr(*shared) : Shape();
}

Shape Shape::simplified(double toleranceM) const {
    const GdalScope gdal;
    const Geometry simpler(toOgr()->SimplifyPreserveTopology(toleranceM));
    return simpler ? fromOgr(*simpler) : *this;
}

Shape Shape::fromOgr(const OGRGeometry& geometry) {
    const GdalScope gdal;
    Geometry plain(geometry.getLinearGeometry());
    if (plain)
        plain->closeRings();
    if (plain && !plain->IsValid())
        plain.reset(plain->MakeValid());
    std::vector<Polygon> polygons;
    if (plain)
        collectPolygons(*plain, polygons);
    return Shape(std::move(polygons));
}

std::unique_ptr<OGRGeometry> Shape::toOgr() const {
    auto whole = std::make_unique<OGRMultiPolygon>();
    for (const Polygon& polygon : *m_polygons) {
        OGRPolygon part;
        for (const Ring& ring : polygon) {
            OGRLinearRing outline;
            for (const Vec2& point : ring)
                outline.addPoint(point.x(), point.y());
            part.addRing(&outline);
        }
        whole->addGeometry(&part);
    }
    return whole;
}

double Shape::areaM2() const {
    double sum = 0;
    for (const Polygon& polygon : *m_polygons) {
        for (const Ring& ring : polygon) {
            double twice = 0;
            for (std::size_t end = 1; end < ring.size(); ++end)
                twice += (ring[end].x() - ring[end - 1].x()) *
                         (ring[end].y() + ring[end - 1].y() - 2 * ring[0].y());
            sum += (&ring == &polygon.front() ? 0.5 : -0.5) * std::abs(twice);
        }
    }
    return sum;
}

bool Shape::contains(const Vec2& place) const {
    bool inside = false;
    if (m_bounds.contains(place))
        forEachEdge([&](const Vec2& a, const Vec2& b) {
            const auto crossing = crossingOfRow(a, b, place.y());
            inside ^= crossing && *crossing > place.x();
        });
    return inside;
}

double Shape::distanceM(const Vec2& place) const {
    if (contains(place))
        return 0;
    double nearest = HUGE_VAL;
    forEachEdge([&](const Vec2& a, const Vec2& b) {
        nearest = std::min(nearest, (nearestOnSegment(a, b, place) - place).squaredNorm());
    });
    return std::sqrt(nearest);
}

Hash Shape::hashWithin(const Box2& box) const {
    if (box.contains(m_bounds))
        return m_hash;
    Hash sum = hashOf(contains(box.center()));
    forEachEdge([&](const Vec2& a, const Vec2& b) {
        if (segmentIsNear(a, b, box, 0))
            sum += hashOf(a.x(), a.y(), b.x(), b.y());
    });
    return sum;
}

bool Shape::outlineCrosses(const Box2& box) const {
    if (!isEmpty() && box.contains(m_bounds))
        return true;
    bool crosses = false;
    if (m_bounds.intersects(box))
        forEachEdge([&](const Vec2& a, const Vec2& b) {
            crosses = crosses || segmentIsNear(a, b, box, 0);
        });
    return crosses;
}

} // namespace terrastage
