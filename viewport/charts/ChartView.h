class QLineSeries;
class QValueAxis;

#pragma once

#include "core/statistics/Plot.h"

#include <QChartView>

namespace terrastage {

/// The picture of a Chart.
class ChartView : public QChartView {
public:
    explicit ChartView(bool showsTitle);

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
    void paintKey(QPainter& painter) const;
    void paintMarks(QPainter& painter) const;
    void paintSpan(QPainter& painter, const Span& span) const;
    QRectF noteBox() const;
    QRegion noteRegion() const;
    void paintNote(QPainter& painter) const;

    bool m_showsTitle;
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
