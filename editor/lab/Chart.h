#pragma once

#include "editor/widgets/Notices.h"
#include "viewport/charts/ChartFile.h"

#include <QTimer>
#include <QWidget>

namespace terrastage {

class ChartView;

/// Shows a plot, and turns the mouse and keys into requests. Only it and its view use Qt Charts.
class Chart : public QWidget {
    Q_OBJECT

public:
    explicit Chart(const QString& name);

    /// The plot must already be thinned to a few points a pixel.
    void draw(const Plot& plot);
    int plotWidthPx() const;
    QPointF pixelOf(const QPointF& point) const;

    /// What to say beside the pointer. `reach` is a few pixels, in the horizontal axis's unit.
    std::function<QStringList(const QPointF& point, double reach)> describe;
    /// Otherwise it only describes.
    bool isNavigable = false;

    QSize sizeHint() const override { return {500, 170}; }

Q_SIGNALS:
    void clicked(const QPointF& point, double reach);
    void selected(const std::optional<terrastage::Span>& span);
    /// None asks for the whole.
    void zoomed(const std::optional<terrastage::Span>& span);
    void entered();
    void resized();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Drag {
        QPointF fromPixel;
        double fromX = 0;
        bool hasMoved = false;
    };

    double reach() const;
    void hover(const QPointF& pixel);
    void zoomAbout(double x, double factor);
    void pan(double distance);

    ChartView* m_view;
    std::optional<Drag> m_drag;
    QTimer m_clickDelay; ///< Until it is known to be no double click.
    QPointF m_clicked;
};

/// Asks for its title, size, theme and file, and writes it.
void askToSaveChart(QWidget* parent, const Plot& plot, Notices& notices);

} // namespace terrastage
