#pragma once

#include "editor/actions/Actions.h"
#include "editor/views/SceneView.h"

namespace terrastage {

void addExportActions(QMenu& menu, Actions& actions, Editor& editor, SceneView& view);

} // namespace terrastage
