#pragma once

#include "core/statistics/Plot.h"
#include "viewport/charts/Colours.h"

#include <QChartView>

class QLineSeries;
class QValueAxis;

namespace terrastage {

/// The picture of a Chart.
class ChartView : public QChartView {
public:
    /// A page has its titles, and room for the whole key.
    explicit ChartView(bool isPage, const ChartColours& colours = {});

    void draw(const Plot& plot);
    const Plot& plot() const { return m_plot; }
    QPointF pointAt(const QPointF& pixel) const;
    QPointF pixelOf(const QPointF& point) const;

    // These lie over the curves.
    void showNote(const QPointF& pixel, const QStringList& lines);
    void showDragged(const std::optional<Span>& span);

protected:
    void paintEvent(QPaintEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;

private:
    void makeSeries(const std::vector<Curve>& curves);
    void paintSpreads(QPainter& painter) const;
    void paintMarks(QPainter& painter) const;
    void paintSpan(QPainter& painter, const Span& span) const;
    QRectF noteBox() const;
    QRegion noteRegion() const;
    void paintNote(QPainter& painter) const;

    bool m_isPage;
    ChartColours m_colours;
    Plot m_plot;
    QPixmap m_backdrop; ///< All that does not follow the pointer.
    QValueAxis* m_across;
    QValueAxis* m_up;
    std::vector<QLineSeries*> m_lines; ///< One for each curve.
    std::optional<Span> m_dragged;
    QPointF m_notePixel;
    QStringList m_note;
};

} // namespace terrastage
