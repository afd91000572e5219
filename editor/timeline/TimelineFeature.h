#pragma once

#include "editor/framework/Actions.h"

namespace terrastage {

/// The timeline, the DAG and the playhead.
void registerTimeline(Editor& editor);

// Its parts.
QWidget* makeTimelineDock(Editor& editor, Actions& actions);
QWidget* makeGraphDock(Editor& editor, Actions& actions);
void addTransportActions(QMenu& menu, Actions& actions, Editor& editor);

} // namespace terrastage
