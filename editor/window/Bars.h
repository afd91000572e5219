#pragma once

#include "editor/framework/Actions.h"
#include "editor/window/Workbench.h"

#include <QStatusBar>
#include <QToolBar>

namespace terrastage {

/// Files, undo, the tools, the Go to field and the workspaces.
QWidget* makeFindField(Workbench& editor, const Actions& actions);
QToolBar* makeMainBar(Workbench& editor, const Actions& actions);

/// Play, the clock, the speed, bookmarks and the feed.
QToolBar* makeTransportBar(Editor& editor, const Actions& actions);

/// The tool's hint, work in progress, the ground under the pointer, the frame rate and the card.
QStatusBar* makeStatusLine(Workbench& editor);

} // namespace terrastage
