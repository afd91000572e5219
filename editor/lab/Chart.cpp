#include "editor/lab/Chart.h"

#include "editor/widgets/KeyPointer.h"
#include "editor/widgets/Stacking.h"
#include "editor/widgets/Theme.h"
#include "viewport/charts/ChartView.h"

#include <QApplication>
#include <QMouseEvent>

namespace terrastage {

Chart::Chart(const QString& name) : m_view(new ChartView(false)) {
    setObjectName(name);
    setAccessibleName(name);
    setMouseTracking(true);
    new KeyPointer(this);
    stack(this, {m_view}, m_view);
    m_clickDelay.setSingleShot(true);
    m_clickDelay.setInterval(QApplication::doubleClickInterval());
    connect(&m_clickDelay, &QTimer::timeout, this, [this] { Q_EMIT clicked(m_clicked, reach()); });
}

void Chart::draw(const Plot& plot) {
    m_view->draw(plot);
}

int Chart::plotWidthPx() const {
    return std::max(50, width() - 70);
}

QPointF Chart::pixelOf(const QPointF& point) const {
    return m_view->pixelOf(point);
}

double Chart::reach() const {
    return 4 * m_view->plot().x.length() / plotWidthPx();
}

void Chart::hover(const QPointF& pixel) {
    const bool isOver =
        describe && m_view->chart()->plotArea().adjusted(-4, -4, 4, 4).contains(pixel);
    m_view->showNote(pixel, isOver ? describe(m_view->pointAt(pixel), reach()) : QStringList());
}

void Chart::zoomAbout(double x, double factor) {
    const Span& span = m_view->plot().x;
    Q_EMIT zoomed(Span{mix(x, span.from, factor), mix(x, span.to, factor)});
}

void Chart::pan(double distance) {
    const Span& span = m_view->plot().x;
    Q_EMIT zoomed(Span{span.from + distance, span.to + distance});
}

void Chart::mousePressEvent(QMouseEvent* event) {
    if (isNavigable)
        m_drag = {event->position(), m_view->pointAt(event->position()).x()};
}

void Chart::mouseMoveEvent(QMouseEvent* event) {
    if (m_drag && std::abs(event->position().x() - m_drag->fromPixel.x()) > 3)
        m_drag->hasMoved = true;
    if (!m_drag || !m_drag->hasMoved)
        return hover(event->position());
    const double x = m_view->pointAt(event->position()).x();
    m_view->showNote({}, {});
    if (event->buttons().testFlag(Qt::LeftButton))
        m_view->showDragged(Span{std::min(x, m_drag->fromX), std::max(x, m_drag->fromX)});
    else
        pan(m_drag->fromX - x);
}

void Chart::mouseReleaseEvent(QMouseEvent* event) {
    const auto drag = std::exchange(m_drag, std::nullopt);
    const QPointF point = m_view->pointAt(event->position());
    m_view->showDragged({});
    if (!drag || event->button() != Qt::LeftButton)
        return;
    m_clicked = point;
    if (drag->hasMoved)
        Q_EMIT selected(Span{std::min(point.x(), drag->fromX), std::max(point.x(), drag->fromX)});
    else
        m_clickDelay.start();
}

void Chart::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    m_clickDelay.stop();
    Q_EMIT zoomed({});
}

void Chart::wheelEvent(QWheelEvent* event) {
    zoomAbout(m_view->pointAt(event->position()).x(),
              std::pow(0.75, event->angleDelta().y() / 120.0));
    hover(event->position());
}

void Chart::keyPressEvent(QKeyEvent* event) {
    const Span span = m_view->plot().x;
    const int key = event->key();
    if (key == Qt::Key_PageUp || key == Qt::Key_PageDown)
        pan(span.length() * (key == Qt::Key_PageUp ? -0.5 : 0.5));
    else if (key == Qt::Key_Return)
        Q_EMIT entered();
    else
        QWidget::keyPressEvent(event);
}

void Chart::leaveEvent(QEvent* /*event*/) {
    m_view->showNote({}, {});
}

void Chart::resizeEvent(QResizeEvent* /*event*/) {
    Q_EMIT resized();
}

} // namespace terrastage
