#pragma once

#include "editor/Editor.h"

namespace terrastage {

/// Draws the overlays, the selection, the debrief's spot and line, and the current tool's marks.
/// A map always shows all entities, and the viewport while they are being worked on.
void markScene(const Editor& editor, Marker& marker, bool isMap);

/// Whether the pointer's moves change those marks, so that a view must be drawn again.
bool marksFollowPointer(const Editor& editor);

} // namespace terrastage
