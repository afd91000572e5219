#pragma once

#include "core/mesh/Mesh.h"

namespace terrastage {

/// One level of Loop subdivision with Hoppe's sharp features (Hoppe et al. 1994), on the faces of a
/// mesh that are marked smooth. Their neighbours are cut to match, so that no crack opens. Keep one
/// between frames: it reuses its tables.
class Loop {
public:
    struct Rule {
        double creaseAngle = 45; ///< In dug ground, rims are creases from half of this.

        /// Otherwise the control points are corrected so that the old vertices stay, and new ones
        /// move only up or down, within their faces' slack.
        bool raw = false;
    };

    void subdivide(Mesh& mesh, const Rule& rule);

    /// The weight of each neighbour of a smooth vertex.
    static double neighbourWeight(int valence);

private:
    static constexpr std::uint32_t none = ~std::uint32_t{0};

    struct Vertex {
        VertexIndex index = 0;
        std::uint32_t firstEdge = none; ///< Of those that lead to a later vertex.
        std::uint16_t valence = 0;
        std::uint8_t creases = 0;
        bool onBorder = false;
        bool pinned = false; ///< By a face that is not smoothed.
        Eigen::Vector3f toNeighbours = Eigen::Vector3f::Zero();
        Eigen::Vector3f alongCreases = Eigen::Vector3f::Zero();
        Eigen::Vector3f normal = Eigen::Vector3f::Zero();
        Eigen::Vector3f shift = Eigen::Vector3f::Zero();

        bool isRegularOnCrease() const { return creases == 2 && valence == (onBorder ? 4 : 6); }
    };

    struct Side {
        std::array<std::uint32_t, 2> ends;
        std::array<std::uint32_t, 2> facets;
        std::array<VertexIndex, 2> opposite;
        std::uint32_t next;
        VertexIndex midpoint = none;
        float liftM = 0;
        bool isCrease = false;
    };

    /// A face that is smoothed, or that shares a vertex with one.
    struct Facet {
        std::uint32_t face;
        std::array<std::uint32_t, 3> sides; ///< Each leaves the corner of its number.
        Eigen::Vector3f normal;
    };

    void gatherFacets(const Mesh& mesh);
    std::uint32_t vertexFor(VertexIndex index);
    std::uint32_t sideFor(std::uint32_t from, std::uint32_t to, VertexIndex opposite);
    void weighSides(const Mesh& mesh, const Rule& rule);
    void shiftVertices();
    Eigen::Vector3f shiftOf(const Side& side, const Mesh& mesh) const;
    void addMidpoints(Mesh& mesh, const Rule& rule);
    void cutFace(const Mesh& mesh, const Facet& facet);

    std::vector<std::uint8_t> m_touched;
    std::vector<std::uint32_t> m_vertexOf;
    std::vector<Vertex> m_vertices;
    std::vector<Side> m_sides;
    std::vector<Facet> m_facets;
    std::vector<Face> m_faces;
};

} // namespace terrastage
