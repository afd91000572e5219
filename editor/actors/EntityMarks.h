#pragma once

#include "editor/framework/Editor.h"
#include "editor/framework/Marker.h"

namespace terrastage {

/// Symbols, routes and zones: of all entities, or of the selected alone.
void markEntities(const Editor& editor, Marker& marker, bool showsAll);

} // namespace terrastage
