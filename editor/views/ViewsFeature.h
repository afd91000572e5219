#pragma once

#include "editor/framework/Actions.h"

namespace terrastage {

/// The map, and what the views show. The window makes the viewport itself.
void registerViews(Editor& editor);

// Its parts.
QWidget* makeMapDock(Editor& editor, Actions& actions);
QWidget* makeRenderingDock(Editor& editor, Actions& actions);
void addViewActions(QMenu& menu, Actions& actions, Editor& editor);

} // namespace terrastage
