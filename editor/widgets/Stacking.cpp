#include "editor/widgets/Stacking.h"

#include <QDockWidget>
#include <QScreen>
#include <QVBoxLayout>

namespace terrastage {

void comeIntoSight(QWidget& content) {
    for (QWidget* holder = &content; holder; holder = holder->parentWidget())
        if (auto* dock = qobject_cast<QDockWidget*>(holder))
            dock->raise();
}

void stack(QWidget* owner, const std::vector<QWidget*>& widgets, const QWidget* stretched) {
    auto* layout = new QVBoxLayout(owner);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QWidget* widget : widgets)
        layout->addWidget(widget, widget == stretched ? 1 : 0);
    if (!stretched)
        layout->addStretch(1);
}

void resizeWithinScreen(QWidget& window, const QSize& size) {
    constexpr QSize titleBar(0, 30);
    window.resize(size.boundedTo(window.screen()->availableSize() - titleBar));
}

} // namespace terrastage
