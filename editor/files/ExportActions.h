#pragma once

#include "editor/debrief/Comparing.h"
#include "editor/debrief/Debrief.h"
#include "editor/framework/Actions.h"
#include "editor/views/SceneView.h"

namespace terrastage {

void addExportActions(QMenu& menu, Actions& actions, Editor& editor, const Debrief& debrief,
                      const Comparing& comparing, SceneView& view);

} // namespace terrastage
