#include "editor/views/WipeHandle.h"

#include "editor/widgets/Theme.h"

#include <QMouseEvent>

namespace terrastage {

WipeHandle::WipeHandle(QWidget* view, const ViewLayers& layers)
    : QObject(view), m_view(view), m_layers(layers) {
    view->installEventFilter(this);
}

void WipeHandle::paint(QPainter& painter, const QRect& view, const ViewLayer::Wipe& wipe) {
    const auto x = static_cast<int>(wipe.share * view.width());
    painter.fillRect(x - 1, 0, 2, view.height(), Qt::white);
    painter.fillRect(x - 4, view.height() / 2 - 16, 8, 32, Qt::white);
    for (int side = 0; const QString& title : wipe.titles) {
        const int widthPx = painter.fontMetrics().horizontalAdvance(title) + 14;
        const QRect plate(side++ == 0 ? x - 6 - widthPx : x + 6, view.height() - 76, widthPx, 22);
        painter.fillRect(plate, faded(theme::well, 0.85));
        painter.setPen(theme::text);
        painter.drawText(plate, Qt::AlignCenter, title);
    }
}

bool WipeHandle::eventFilter(QObject* /*watched*/, QEvent* event) {
    constexpr double reachPx = 7;
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    if (!mouse)
        return false;
    const auto wipe = m_layers.wipe();
    const double x = mouse->position().x();
    const bool isOnLine = wipe && std::abs(x - wipe->share * m_view->width()) < reachPx;
    if (isOnLine && !m_ownCursor && mouse->buttons() == Qt::NoButton) {
        m_ownCursor = m_view->cursor();
        m_view->setCursor(Qt::SplitHCursor);
    } else if (!isOnLine && !m_isHeld && m_ownCursor) {
        m_view->setCursor(*std::exchange(m_ownCursor, std::nullopt));
    }
    const bool wasHeld = m_isHeld;
    if (mouse->button() == Qt::LeftButton)
        m_isHeld = isOnLine && mouse->type() != QEvent::MouseButtonRelease;
    if (wasHeld && wipe)
        wipe->move(std::clamp(x / m_view->width(), 0.0, 1.0));
    return wasHeld || m_isHeld;
}

} // namespace terrastage
