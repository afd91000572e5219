#pragma once

#include "editor/Editor.h"

namespace terrastage {

/// Draws the overlays, the selection, the debrief's spot and line, and the current tool's marks.
void markScene(const Editor& editor, Marker& marker);

/// Whether the pointer's moves change those marks, so that a view must be drawn again.
bool marksFollowPointer(const Editor& editor);

} // namespace terrastage
