#pragma once

#include "core/basics/Maths.h"

#include <array>
#include <vector>

namespace terrastage {

using VertexIndex = std::uint32_t;

struct Face {
    std::array<VertexIndex, 3> corners{}; ///< Counter-clockwise from above.
    float slackM = 0;                     ///< How far Loop may move it and keep the error bound.
    std::uint8_t depth = 0;               ///< In the bintree.
    std::uint8_t loopLevel = 0;
    bool visible = true;
    bool smooth : 1 = false; ///< Whether Loop is to subdivide it.
    bool dug : 1 = false;    ///< Whether an event has changed the ground there.
    bool atEdge : 1 = true;  ///< Otherwise it is known to lie clear of the terrain's outline.
};

using Edge = std::array<VertexIndex, 2>;

/// One sheet over the whole terrain, in map coordinates, with the nearer faces first.
struct Mesh {
    std::vector<Vec3> vertices;
    std::vector<Face> faces;
    std::vector<Edge> border;  ///< Counter-clockwise round the terrain, in no order.
    std::vector<Edge> creases; ///< That Loop kept.
};

} // namespace terrastage
