#pragma once

#include "core/statistics/Plot.h"
#include "viewport/charts/Colours.h"

#include <QPainter>

namespace terrastage {

inline QColor colourOfBand(const Curve& curve) {
    return curveColourOf(curve.colour).darker(125);
}

/// What stands above a chart: its key, and on a page its titles. In a dock the key has one line.
class ChartHeading {
public:
    ChartHeading(const Plot& plot, const ChartColours& colours, int widthPx, bool isPage);

    int heightPx() const { return m_heightPx; }
    void paint(QPainter& painter) const;

private:
    struct Label {
        QRect box;
        QString text;
        QFont font;
        QColor colour;
    };
    struct Swatch {
        QRect box;
        QColor colour;
        bool isDashed;
    };

    void addParagraph(const QString& text, const QFont& font, const QColor& colour, int widthPx);

    std::vector<Label> m_labels;
    std::vector<Swatch> m_swatches;
    int m_heightPx = 0;
};

} // namespace terrastage
