#include "editor/framework/Marker.h"

#include "editor/widgets/Theme.h"

#include <QPainter>

namespace terrastage {

void Marker::outline(const Footprint& footprint, const Pen& pen) {
    const double radiusPx = footprint.radiusM * pixelsPerMetre(footprint.bounds());
    if (radiusPx <= 0)
        return;
    if (footprint.path && radiusPx < 2)
        return path(footprint.path->points(), pen);
    if (footprint.path)
        return outline(Shape::stroke(thinned(footprint.path->points(), 0.03 * footprint.radiusM),
                                     footprint.radiusM, false),
                       pen);
    const int steps = std::clamp(static_cast<int>(2.5 * std::sqrt(radiusPx)), 3, 32);
    const Vec2 line = footprint.to - footprint.from;
    double angle = std::atan2(line.y(), line.x()) - std::numbers::pi / 2;
    Ring ring;
    for (const Vec2& centre : {footprint.to, footprint.from}) {
        for (int step = 0; step <= steps; ++step) {
            const double turned = angle + std::numbers::pi * step / steps;
            ring.emplace_back(centre +
                              footprint.radiusM * Vec2(std::cos(turned), std::sin(turned)));
        }
        angle += std::numbers::pi;
    }
    ring.push_back(ring.front());
    path(ring, pen);
}

void Marker::outline(const Shape& shape, const Pen& pen) {
    const double scale = shape.isEmpty() ? 0 : pixelsPerMetre(shape.bounds());
    if (scale <= 0)
        return;
    for (const Polygon& polygon : shape.polygons()) {
        for (const Ring& ring : polygon) {
            Ring kept;
            for (const Vec2& point : ring)
                if (kept.empty() || &point == &ring.back() ||
                    (point - kept.back()).norm() * scale > 2)
                    kept.push_back(point);
            path(kept, pen);
        }
    }
}

void SymbolSheet::add(const QPointF& pixel, const QImage& image, bool isSelected) {
    constexpr std::size_t maxSymbols = 500;
    constexpr int closestPx = 11;
    const QPoint whole = pixel.toPoint();
    if (m_symbols.size() < maxSymbols && std::ranges::none_of(m_symbols, [&](const Symbol& other) {
            return (other.pixel - whole).manhattanLength() < closestPx;
        }))
        m_symbols.push_back({whole, image, isSelected});
}

void SymbolSheet::addAreas(PaintedAreas& areas) const {
    for (const Symbol& symbol : m_symbols) {
        QRectF box({}, symbol.image.deviceIndependentSize());
        box.moveCenter(symbol.pixel);
        const Hash look = hashRange(std::span(symbol.image.constBits(), symbol.image.sizeInBytes()),
                                    qHash(symbol.image.colorTable()));
        areas[hashOf(symbol.pixel.x(), symbol.pixel.y(), symbol.isSelected, look)] =
            box.toAlignedRect().adjusted(-2, -1, 2, 1);
    }
}

void SymbolSheet::paint(QPainter& painter) const {
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    std::for_each(m_symbols.rbegin(), m_symbols.rend(), [&](const Symbol& symbol) {
        QRectF box({}, symbol.image.deviceIndependentSize());
        box.moveCenter(symbol.pixel);
        if (symbol.isSelected)
            painter.fillRect(box.adjusted(-1, 0, 1, 0), theme::selected);
        painter.drawImage(box, symbol.image);
    });
}

} // namespace terrastage
