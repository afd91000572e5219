#pragma once

#include "core/terrain/GroundReader.h"
#include "editor/document/Display.h"

namespace terrastage {

/// The overlays that the renderer draws by itself, spaced to suit a view.
struct GroundAids {
    GroundAids(const Overlays& overlays, const View& view, GroundReader& ground);

    Aids aids;
    Box2 area; ///< Around what the view looks at.
};

} // namespace terrastage
