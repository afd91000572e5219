#pragma once

#include "core/geography/Shape.h"
#include "core/terrain/Patch.h"

#include <QColor>
#include <QPainter>

namespace terrastage {

/// Draws on the ground, in map coordinates. The viewport and the map each have one.
class Marker {
public:
    struct Pen {
        QColor colour;
        double widthPx = 1.5;
    };

    virtual ~Marker() = default;

    /// At the box's nearest point; 0 where it is out of sight.
    virtual double pixelsPerMetre(const Box2& box) const = 0;
    virtual void path(std::span<const Vec2> places, const Pen& pen) = 0;
    /// Straight through the air.
    virtual void beam(const Vec3& from, const Vec3& to, const Pen& pen) = 0;
    /// Keeps its size on the screen.
    virtual void pin(const Vec2& place, const QColor& colour, const QString& label = {}) = 0;

    void outline(const Footprint& footprint, const Pen& pen);
    void outline(const Shape& shape, const Pen& pen);
};

/// A Marker's pin, for a QPainter.
void paintPin(QPainter& painter, const QPointF& pixel, const QColor& colour, const QString& label);

} // namespace terrastage
