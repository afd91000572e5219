#pragma once

#include "editor/framework/Actions.h"

namespace terrastage {

/// Selecting things of any kind, and changing them.
void registerEditing(Editor& editor);

// Its parts.
std::unique_ptr<Tool> makeSelectTool(Editor& editor);
QWidget* makeOutlineDock(Editor& editor, Actions& actions);
QWidget* makePropertiesDock(Editor& editor, Actions& actions);
QWidget* makeProblemsDock(Editor& editor, Actions& actions);
QWidget* makeEventTableDock(Editor& editor, Actions& actions);
void addEditActions(QMenu& menu, Actions& actions, Editor& editor);
void addPlanActions(QMenu& menu, Actions& actions, Editor& editor);

} // namespace terrastage
