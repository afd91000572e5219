#pragma once

#include <QWidget>

namespace terrastage {

/// Lets controls that were reached by the keyboard have their own keys, which are also shortcuts.
void routeKeys();

/// Where a panel is closed or hidden under the focus, gives it to `home`. Qt would give it to
/// whichever control came next, and that would take the keys.
void catchFallingFocus(QWidget& home);

bool holdsFocus(const QWidget* panel);
/// Brings a panel to the front, and the focus to its first control.
void givePanelFocus(QWidget& panel);

} // namespace terrastage
