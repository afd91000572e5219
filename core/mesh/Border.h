#pragma once

#include "core/mesh/Mesh.h"

namespace terrastage {

/// Cuts off what lies north or east of a corner. The bintree covers a square that the terrain may
/// not fill, and cutting its triangles costs far fewer than refining them down to the edge.
void clipMesh(Mesh& mesh, const Vec2& northEast);

/// Fills Mesh::border with the edges that lie on the outline of `extent`.
void findBorder(Mesh& mesh, const Box2& extent);

} // namespace terrastage
