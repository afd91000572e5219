#pragma once

#include "editor/Editor.h"
#include "editor/tools/Marker.h"

namespace terrastage {

/// Symbols, routes and zones: of all entities, or of the selected alone.
void markEntities(const Editor& editor, Marker& marker, bool showsAll);

} // namespace terrastage
