#pragma once

#include "core/basics/Maths.h"
#include "core/scenario/Event.h"
#include "core/terrain/materials/Material.h"

#include <QColor>
#include <QIcon>

namespace terrastage {

namespace theme {

constexpr QColor window(37, 40, 45);
constexpr QColor well(27, 29, 33); ///< Behind lists, fields and charts.
constexpr QColor line(58, 62, 70);
constexpr QColor text(222, 225, 230);
constexpr QColor quiet(150, 156, 166);
constexpr QColor accent(86, 156, 232);
constexpr QColor selected(255, 196, 80);
constexpr QColor good(104, 200, 130);
constexpr QColor bad(240, 104, 96);
constexpr QColor upstream(104, 208, 220);
constexpr QColor downstream(226, 130, 226);

} // namespace theme

void applyTheme();

/// From resources/icons.
QIcon iconNamed(const QString& name);
QIcon swatchOf(const QColor& colour);
QColor colourOf(EventType type);

inline QColor colourOf(const std::array<std::uint8_t, 3>& rgb) {
    return {rgb[0], rgb[1], rgb[2]};
}

inline QColor colourOf(const Material& material) {
    return colourOf(material.colour);
}

inline QColor faded(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

inline QPointF toPoint(const Vec2& pixel) {
    return {pixel.x(), pixel.y()};
}

inline Vec2 toVector(const QPointF& pixel) {
    return {pixel.x(), pixel.y()};
}

/// The least of 1, 2 and 5 times a power of ten that is no less than a value.
double roundStep(double atLeast);

/// In metres or kilometres, and their squares, whichever reads better.
QString describeLength(double lengthM);
QString describeArea(double areaM2);

} // namespace terrastage
