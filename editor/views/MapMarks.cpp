#include "editor/views/MapMarks.h"

#include "editor/widgets/Theme.h"

namespace terrastage {

MapMarks::MapMarks(const MapFrame& frame, const Camera& camera) : m_frame(frame), m_camera(camera) {
    MapMarks::pin(camera.eye.head<2>(), theme::accent, {});
}

void MapMarks::path(std::span<const Vec2> places, const Pen& pen) {
    QPolygonF pixels;
    for (const Vec2& place : places)
        pixels.append(m_frame.pixelOf(place));
    const double margin = pen.widthPx + 1;
    const QRectF area = pixels.boundingRect().adjusted(-margin, -margin, margin, margin);
    m_paths.push_back({pixels, pen, area.intersected(picture()).toAlignedRect()});
}

void MapMarks::pin(const Vec2& place, const QColor& colour, const QString& label) {
    if (m_frame.shown().contains(place))
        m_pins.add(m_frame.pixelOf(place), colour, label);
}

void MapMarks::symbol(const Vec3& foot, double /*radiusM*/, const QImage& image, bool isSelected) {
    if (const Vec2 place = foot.head<2>(); m_frame.shown().contains(place))
        m_symbols.add(m_frame.pixelOf(place), image, isSelected);
}

QRectF MapMarks::cameraBox() const {
    constexpr QPointF reach(34, 34);
    const QPointF eye = m_frame.pixelOf(m_camera.eye.head<2>());
    return {eye - reach, eye + reach};
}

PaintedAreas MapMarks::areas(const QFontMetrics& font) const {
    PaintedAreas areas{{hashOf(m_camera.eye.x(), m_camera.eye.y(), m_camera.yaw),
                        cameraBox().intersected(picture()).toAlignedRect()}};
    for (const Path& path : m_paths)
        areas[hashRange(path.pixels, hashOf(path.pen.colour.rgba(), path.pen.widthPx))] = path.area;
    m_symbols.addAreas(areas);
    m_pins.addAreas(areas, font, picture());
    return areas;
}

void MapMarks::paint(QPainter& painter, const QRegion& exposed) const {
    constexpr double spread = 64;
    painter.setRenderHint(QPainter::Antialiasing);
    QRadialGradient glow(cameraBox().center(), cameraBox().width() / 2);
    glow.setStops({{0, faded(theme::accent, 0.9)}, {1, faded(theme::accent, 0.15)}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(glow);
    painter.drawPie(cameraBox(), static_cast<int>(16 * (90 - m_camera.yaw - spread / 2)),
                    static_cast<int>(16 * spread));
    for (const Path& path : m_paths) {
        if (!exposed.intersects(path.area))
            continue;
        // The pens are chosen for the picture, and the paper is paler than any of it.
        painter.setPen(QPen(path.pen.colour.darker(path.pen.colour.lightness() > 220 ? 300 : 135),
                            path.pen.widthPx));
        painter.drawPolyline(path.pixels);
    }
    m_symbols.paint(painter);
    m_pins.paint(painter, picture());
}

} // namespace terrastage
