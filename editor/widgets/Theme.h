#pragma once

#include "core/basics/Maths.h"
#include "core/scenario/Event.h"
#include "core/terrain/materials/Material.h"
#include "viewport/charts/Colours.h"
#include "viewport/charts/RoundStep.h"

#include <QColor>
#include <QIcon>

namespace terrastage {

void applyTheme();

/// From resources/icons.
QIcon iconNamed(const QString& name);
QIcon swatchOf(const QColor& colour);
/// The arrow of something that opens and closes.
void paintDisclosure(QPainter& painter, const QPointF& centre, bool isOpen, const QColor& colour);

QColor colourOf(EventType type);

inline QColor colourOf(const std::array<std::uint8_t, 3>& rgb) {
    return {rgb[0], rgb[1], rgb[2]};
}

inline QColor colourOf(const Material& material) {
    return colourOf(material.colour);
}

inline QPointF toPoint(const Vec2& pixel) {
    return {pixel.x(), pixel.y()};
}

inline Vec2 toVector(const QPointF& pixel) {
    return {pixel.x(), pixel.y()};
}

/// In metres or kilometres, and their squares, whichever reads better.
QString describeLength(double lengthM);
QString describeArea(double areaM2);

} // namespace terrastage
