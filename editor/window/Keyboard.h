#pragma once

#include <QWidget>

namespace terrastage {

/// Lets controls that were reached by the keyboard have their own keys, which are also shortcuts.
void routeKeys();

bool holdsFocus(const QWidget* panel);
/// Brings a panel to the front, and the focus to its first control.
void givePanelFocus(QWidget& panel);

} // namespace terrastage
