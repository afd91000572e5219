#include "editor/views/DrapingMarker.h"

#include "editor/widgets/Theme.h"

namespace terrastage {

Vec3 DrapingMarker::onSurface(const Vec2& place) const {
    return withHeight(place, m_sea.surfaceM(place, m_ground.heightM(place)));
}

double DrapingMarker::baseHeightM(const Vec2& place) const {
    return m_ground.base().heightM(
        m_ground.lattice().toCells(m_ground.lattice().nearestOnTerrain(place)));
}

double DrapingMarker::pixelsPerMetre(const Box2& box) const {
    const Vec3 centre = withHeight(box.center(), baseHeightM(box.center()));
    const double radiusM = box.diagonal().norm() / 2;
    Frustum::Sides sides = Frustum::allSides;
    if (!m_frustum.maySee(centre, radiusM, radiusM + 5, sides))
        return 0;
    return m_view.focalPx() / std::max(1.0, (centre - m_view.camera.eye).norm() - radiusM);
}

Stroke& DrapingMarker::startStroke(const Pen& pen) {
    const QColor& colour = pen.colour;
    return strokes.emplace_back(
        Stroke{{},
               {colour.redF(), colour.greenF(), colour.blueF(), colour.alphaF()},
               static_cast<float>(pen.widthPx)});
}

void DrapingMarker::path(std::span<const Vec2> places, const Pen& pen) {
    constexpr double stepPx = 10;
    constexpr int maxSteps = 10'000;
    constexpr double outOfSightM = 30; // a leg so far outside the view needs no true height
    if (places.size() < 2)
        return;
    std::vector<Vec3>& points = startStroke(pen).points;
    points.push_back(onSurface(places.front()));
    for (const Vec2& end : places.subspan(1)) {
        if (pixelsPerMetre(grown(Box2(end).extend(points.back().head<2>()), outOfSightM)) == 0) {
            points.push_back(withHeight(end, baseHeightM(end)));
            continue;
        }
        for (int stepsLeft = maxSteps; stepsLeft-- > 0;) {
            const Vec2 rest = end - points.back().head<2>();
            const double stepM = stepPx *
                                 std::max(1.0, (points.back() - m_view.camera.eye).norm()) /
                                 m_view.focalPx();
            const bool isThere = stepsLeft == 0 || !(rest.norm() > stepM);
            points.push_back(onSurface(
                isThere ? end : Vec2(points.back().head<2>() + rest.normalized() * stepM)));
            if (isThere)
                break;
        }
    }
}

void DrapingMarker::beam(const Vec3& from, const Vec3& to, const Pen& pen) {
    startStroke(pen).points = {from, to};
}

void DrapingMarker::symbol(const Vec3& foot, double radiusM, const QImage& image, bool isSelected) {
    constexpr double plainPx = 14;
    const Vec2 place = foot.head<2>();
    const bool flies = std::isfinite(foot.z());
    const double radiusPx = radiusM * (flies ? m_view.focalPx() / (foot - m_view.camera.eye).norm()
                                             : pixelsPerMetre(boxAround(place, radiusM)));
    if (radiusPx <= 0 || radiusPx >= plainPx)
        return;
    if (const auto pixel =
            m_view.pixelOf(flies ? foot : onSurface(place))) // above the thing itself
        symbols.add(toPoint(*pixel) - QPointF(0, radiusPx < 2 ? 0 : 11 + radiusPx), image,
                    isSelected);
}

void DrapingMarker::pin(const Vec2& place, const QColor& colour, const QString& label) {
    const auto pixel = m_view.pixelOf(onSurface(place));
    if (pixel && Box2(Vec2::Zero(), Vec2(m_view.width, m_view.height)).contains(*pixel))
        pins.add(toPoint(*pixel), colour, label);
}

} // namespace terrastage
