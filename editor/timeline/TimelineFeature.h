#pragma once

#include "editor/framework/Actions.h"

namespace terrastage {

/// The timeline, the DAG and the playhead.
void registerTimeline(Editor& editor);

inline bool showsActorLanes(const Editor& editor) {
    return editor.display.settings().showsLanes.value_or(editor.document.isLocked());
}

// Its parts.
void addTransportActions(QMenu& menu, Actions& actions, Editor& editor);

} // namespace terrastage
