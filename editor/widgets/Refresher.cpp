#include "editor/widgets/Refresher.h"

#include <QDockWidget>

namespace terrastage {

// Not by visibleRegion, which is empty where opaque children cover a widget.
bool isInSight(const QWidget& widget) {
    QRect shown = widget.rect();
    for (const QWidget* inner = &widget; !inner->isWindow(); inner = inner->parentWidget())
        shown = shown.translated(inner->pos()) & inner->parentWidget()->rect();
    return widget.isVisible() && !shown.isEmpty();
}

Refresher::Refresher(QWidget* widget, std::function<void()> refresh, int delayMs)
    : QObject(widget), m_widget(widget), m_refresh(std::move(refresh)) {
    m_delay.setSingleShot(true);
    m_delay.setInterval(delayMs);
    connect(&m_delay, &QTimer::timeout, this, [this] {
        if (isInSight(*m_widget))
            m_refresh();
    });
    widget->installEventFilter(this);
}

void Refresher::request() {
    if (!m_delay.isActive() && isInSight(*m_widget))
        m_delay.start();
}

bool Refresher::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::Show)
        return false;
    m_refresh();
    for (QWidget* above = m_widget; above; above = above->parentWidget()) {
        if (auto* dock = qobject_cast<QDockWidget*>(above)) {
            disconnect(dock, nullptr, this, nullptr);
            connect(dock, &QDockWidget::visibilityChanged, this, [this](bool isRaised) {
                if (isRaised)
                    m_refresh();
            });
        }
    }
    return false;
}

} // namespace terrastage
