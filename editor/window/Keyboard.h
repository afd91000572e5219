#pragma once

#include <QWidget>

namespace terrastage {

/// Lets controls that were reached by the keyboard have their own keys, which are also shortcuts.
/// Gives the focus back to `home` when the user is done with a field, or when it is hidden or
/// disabled.
void routeKeys(QWidget& home);

bool holdsFocus(const QWidget* panel);
/// Brings a panel to the front, and the focus to its first control.
void givePanelFocus(QWidget& panel);

} // namespace terrastage
