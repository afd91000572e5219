#pragma once

#include "core/mesh/Mesh.h"
#include "core/terrain/GroundReader.h"

namespace terrastage {

/// Fails where the full mesh would not fit in memory.
Result<> checkFullMeshFits(const Ground& ground);

/// Every sample of the base grid, and of the finer lattice where events have refined it.
Mesh makeFullMesh(const Ground& ground);

} // namespace terrastage
