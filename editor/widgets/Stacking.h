#pragma once

#include <QWidget>

namespace terrastage {

/// Brings the dock that holds a widget to the front of its tabs, unless it is closed.
void comeIntoSight(QWidget& content);

/// Lays widgets one above another, with no gaps. `stretched` takes the spare room.
void stack(QWidget* owner, const std::vector<QWidget*>& widgets, const QWidget* stretched);

/// Gives a window that size, or as much of it as its screen has.
void resizeWithinScreen(QWidget& window, const QSize& size);

} // namespace terrastage
