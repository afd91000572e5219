#pragma once

#include "core/mesh/Mesh.h"

#include <span>

namespace terrastage {

/// Moves each point up or down onto the mesh, where a visible face lies under it. It takes one pass
/// over the faces, however many points there are.
void settleOnMesh(std::span<Vec3> points, const Mesh& mesh);

} // namespace terrastage
