#include "core/mesh/Border.h"

#include <map>

namespace terrastage {
namespace {

class Clipper {
public:
    Clipper(Mesh& mesh, int axis, double limit) : m_mesh(mesh), m_axis(axis), m_limit(limit) {}

    void run() {
        const auto crosses = [this](const Face& face) {
            return face.atEdge && std::ranges::any_of(face.corners, [this](VertexIndex vertex) {
                       return excess(vertex) > 0;
                   });
        };
        std::vector<Face> pieces;
        std::erase_if(m_mesh.faces, [&](const Face& face) {
            if (!crosses(face))
                return false;
            cut(face, pieces);
            return true;
        });
        m_mesh.faces.insert(m_mesh.faces.end(), pieces.begin(), pieces.end());
    }

private:
    double excess(VertexIndex vertex) const { return m_mesh.vertices[vertex][m_axis] - m_limit; }

    /// Both faces of an edge get the same vertex, so that no crack opens.
    VertexIndex crossing(VertexIndex a, VertexIndex b) {
        const auto next = static_cast<VertexIndex>(m_mesh.vertices.size());
        const auto [entry, isNew] = m_crossings.try_emplace({std::min(a, b), std::max(a, b)}, next);
        if (isNew) {
            Vec3 point =
                mix(m_mesh.vertices[a], m_mesh.vertices[b], excess(a) / (excess(a) - excess(b)));
            point[m_axis] = m_limit;
            m_mesh.vertices.push_back(point);
        }
        return entry->second;
    }

    void cut(Face face, std::vector<Face>& pieces) {
        // Rounding must not turn a corner on the limit into a sliver beside it.
        constexpr double toleranceM = 1e-7;
        std::array<VertexIndex, 4> outline{};
        std::size_t count = 0;
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const VertexIndex a = face.corners[corner];
            const VertexIndex b = face.corners[(corner + 1) % 3];
            if (std::abs(excess(a)) < toleranceM)
                m_mesh.vertices[a][m_axis] = m_limit;
            if (excess(a) <= 0)
                outline[count++] = a;
            if (std::min(excess(a), excess(b)) <= -toleranceM &&
                std::max(excess(a), excess(b)) >= toleranceM)
                outline[count++] = crossing(a, b);
        }
        face.smooth = false;
        for (std::size_t last = 2; last < count; ++last) {
            face.corners = {outline[0], outline[last - 1], outline[last]};
            pieces.push_back(face);
        }
    }

    Mesh& m_mesh;
    int m_axis;
    double m_limit;
    std::map<Edge, VertexIndex> m_crossings;
};

} // namespace

void clipMesh(Mesh& mesh, const Vec2& northEast) {
    for (int axis = 0; axis < 2; ++axis)
        if (std::ranges::any_of(mesh.vertices,
                                [&](const Vec3& vertex) { return vertex[axis] > northEast[axis]; }))
            Clipper(mesh, axis, northEast[axis]).run();
}

void findBorder(Mesh& mesh, const Box2& extent) {
    const Box2 inner = grown(extent, -1e-6);
    const auto sidesOf = [&](VertexIndex index) {
        const Vec3& vertex = mesh.vertices[index];
        return (vertex.x() < inner.min().x() ? 1 : 0) + (vertex.y() < inner.min().y() ? 2 : 0) +
               (vertex.x() > inner.max().x() ? 4 : 0) + (vertex.y() > inner.max().y() ? 8 : 0);
    };
    mesh.border.clear();
    for (const Face& face : mesh.faces) {
        if (!face.atEdge)
            continue;
        const auto& [a, b, c] = face.corners;
        for (const Edge& edge : {Edge{a, b}, Edge{b, c}, Edge{c, a}})
            if ((sidesOf(edge[0]) & sidesOf(edge[1])) != 0)
                mesh.border.push_back(edge);
    }
}

} // namespace terrastage
