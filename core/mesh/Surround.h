#pragma once

#include "core/mesh/Mesh.h"
#include "core/mesh/PageSelection.h"

namespace terrastage {

/// Plain land beyond the terrain's edge, out to the horizon. It is only drawn. It carries on from
/// the edge's heights and colours, and evens them out with distance.
class Surround {
public:
    struct Corner {
        Vec3 place;
        Eigen::Array3f shown; ///< As a page's colour.
    };

    /// Makes all but the strip that joins it to the mesh. `pages` need hold only the root.
    Surround(const Ground& ground, const Sea& sea, PageReader pages, const Daylight& light);

    /// Makes that strip, in place of the last one.
    void joinTo(const Mesh& mesh, PageReader pages);

    std::vector<Corner> corners;
    std::vector<std::array<VertexIndex, 3>> triangles; ///< None lies wholly under the sea.

private:
    void add(VertexIndex a, VertexIndex b, VertexIndex c);

    Box2 m_extent;
    double m_seaM;
    std::size_t m_ownCorners = 0;
    std::size_t m_ownTriangles = 0;
};

} // namespace terrastage
