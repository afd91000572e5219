#pragma once

#include "editor/widgets/PaintedAreas.h"

#include <QPainter>

namespace terrastage {

/// Dots with labels, for one picture. Each label takes the first corner of its dot where it is in
/// the picture and covers no earlier one.
class PinSheet {
public:
    void add(const QPointF& pixel, const QColor& colour, const QString& label = {});
    bool isEmpty() const { return m_pins.empty(); }

    /// For each pin. It is null where there is no label, or no room for it.
    std::vector<QRect> plates(const QFontMetrics& font, const QRect& picture) const;
    void paint(QPainter& painter, const QRect& picture) const;
    void addAreas(PaintedAreas& areas, const QFontMetrics& font, const QRect& picture) const;

private:
    struct Pin {
        QPoint pixel;
        QColor colour;
        QString label;
    };

    std::vector<Pin> m_pins;
};

} // namespace terrastage
