#include "core/mesh/Loop.h"

namespace terrastage {
namespace {

using Eigen::Vector3f;

Vector3f between(const Mesh& mesh, VertexIndex from, VertexIndex to) {
    const Vec3& start = mesh.vertices[from];
    const Vec3& end = mesh.vertices[to];
    return {static_cast<float>(end.x() - start.x()), static_cast<float>(end.y() - start.y()),
            static_cast<float>(end.z() - start.z())};
}

/// The rise that takes a point as far from its tangent plane as `shift` does.
float riseOf(const Vector3f& shift, const Vector3f& normal) {
    return normal.z() > 0 ? shift.dot(normal) / normal.z() : 0;
}

} // namespace

double Loop::neighbourWeight(int valence) {
    return (5 - square(3 + 2 * std::cos(2 * std::numbers::pi / valence)) / 8) / valence / 8;
}

void Loop::subdivide(Mesh& mesh, const Rule& rule) {
    gatherFacets(mesh);
    if (m_facets.empty())
        return;
    weighSides(mesh, rule);
    shiftVertices();
    addMidpoints(mesh, rule);
    if (rule.raw)
        for (const Vertex& vertex : m_vertices)
            if (!vertex.pinned)
                mesh.vertices[vertex.index] += vertex.shift.cast<double>();

    m_faces.clear();
    auto unchanged = mesh.faces.begin();
    for (const Facet& facet : m_facets) {
        const auto face = mesh.faces.begin() + facet.face;
        m_faces.insert(m_faces.end(), std::exchange(unchanged, face + 1), face);
        cutFace(mesh, facet);
    }
    m_faces.insert(m_faces.end(), unchanged, mesh.faces.end());
    std::swap(mesh.faces, m_faces);
}

void Loop::gatherFacets(const Mesh& mesh) {
    m_touched.assign(mesh.vertices.size(), 0);
    m_vertexOf.assign(mesh.vertices.size(), none);
    m_vertices.clear();
    m_sides.clear();
    m_facets.clear();
    for (const Face& face : mesh.faces)
        if (face.smooth)
            for (const VertexIndex corner : face.corners)
                m_touched[corner] = 1;

    for (std::uint32_t index = 0; index < mesh.faces.size(); ++index) {
        const Face& face = mesh.faces[index];
        const auto& [a, b, c] = face.corners;
        if (m_touched[a] + m_touched[b] + m_touched[c] == 0)
            continue;
        const std::array local{vertexFor(a), vertexFor(b), vertexFor(c)};
        const Vector3f normal = between(mesh, a, b).cross(between(mesh, a, c)).normalized();
        for (const std::uint32_t vertex : local) {
            m_vertices[vertex].normal += normal;
            m_vertices[vertex].pinned |= !face.smooth;
        }
        const std::array sides{sideFor(local[0], local[1], c), sideFor(local[1], local[2], a),
                               sideFor(local[2], local[0], b)};
        Facet& facet = m_facets.emplace_back();
        facet.face = index;
        facet.sides = sides;
        facet.normal = normal;
    }
}

inline std::uint32_t Loop::vertexFor(VertexIndex index) {
    if (m_vertexOf[index] == none) {
        m_vertexOf[index] = static_cast<std::uint32_t>(m_vertices.size());
        m_vertices.emplace_back().index = index;
    }
    return m_vertexOf[index];
}

/// Joins the facet that is about to be added to its side, which a neighbour may have made.
inline std::uint32_t Loop::sideFor(std::uint32_t from, std::uint32_t to, VertexIndex opposite) {
    const auto facet = static_cast<std::uint32_t>(m_facets.size());
    const auto [low, high] = std::minmax(from, to);
    std::uint32_t& first = m_vertices[low].firstEdge;
    for (std::uint32_t index = first; index != none; index = m_sides[index].next) {
        if (Side& side = m_sides[index]; side.ends[1] == high) {
            side.facets[1] = facet;
            side.opposite[1] = opposite;
            return index;
        }
    }
    m_sides.emplace_back() = {{low, high}, {facet, facet}, {opposite, none}, first};
    return first = static_cast<std::uint32_t>(m_sides.size() - 1);
}

void Loop::weighSides(const Mesh& mesh, const Rule& rule) {
    const auto foldBelow = static_cast<float>(std::cos(radians(rule.creaseAngle)));
    const auto rimBelow = static_cast<float>(std::cos(radians(rule.creaseAngle / 2)));
    for (Side& side : m_sides) {
        Vertex& a = m_vertices[side.ends[0]];
        Vertex& b = m_vertices[side.ends[1]];
        const Facet& first = m_facets[side.facets[0]];
        const bool onBorder = side.opposite[1] == none;
        const float flatness = first.normal.dot(m_facets[side.facets[1]].normal);
        side.isCrease = onBorder || flatness < foldBelow ||
                        (flatness < rimBelow && mesh.faces[first.face].dug &&
                         first.normal.dot(between(mesh, a.index, side.opposite[1])) < 0);

        const Vector3f along = between(mesh, a.index, b.index);
        const auto add = [&](Vertex& end, const Vector3f& away) {
            ++end.valence;
            end.toNeighbours += away;
            if (!side.isCrease)
                return;
            // Where the border turns a corner of the terrain, the vertex is a corner too.
            const bool turns = onBorder && end.onBorder && end.creases == 1 &&
                               end.alongCreases.head<2>().dot(away.head<2>()) >= 0;
            end.creases = static_cast<std::uint8_t>(end.creases + (turns ? 2 : 1));
            end.onBorder |= onBorder;
            end.alongCreases += away;
        };
        add(a, along);
        add(b, -along);
    }
}

void Loop::shiftVertices() {
    static const auto weights = [] {
        std::array<float, 17> table{};
        for (std::size_t valence = 1; valence < table.size(); ++valence)
            table[valence] = static_cast<float>(neighbourWeight(static_cast<int>(valence)));
        return table;
    }();
    for (Vertex& vertex : m_vertices) {
        if (vertex.creases < 2)
            vertex.shift =
                vertex.toNeighbours * (vertex.valence < weights.size()
                                           ? weights[vertex.valence]
                                           : static_cast<float>(neighbourWeight(vertex.valence)));
        else if (vertex.creases == 2)
            vertex.shift = vertex.alongCreases / 8;
    }
}

/// From the middle of a side to Loop's point for it.
Vector3f Loop::shiftOf(const Side& side, const Mesh& mesh) const {
    const Vertex& a = m_vertices[side.ends[0]];
    const Vertex& b = m_vertices[side.ends[1]];
    if (!side.isCrease || a.creases == 1 || b.creases == 1) // a crease fades out at its last side
        return (between(mesh, a.index, side.opposite[0]) +
                between(mesh, b.index, side.opposite[1])) /
               8;
    if (a.isRegularOnCrease() == b.isRegularOnCrease())
        return Vector3f::Zero();
    return between(mesh, a.index, b.index) / (b.isRegularOnCrease() ? 8.0F : -8.0F);
}

void Loop::addMidpoints(Mesh& mesh, const Rule& rule) {
    mesh.creases.clear();
    for (Side& side : m_sides) {
        const Face& first = mesh.faces[m_facets[side.facets[0]].face];
        const Face& second = mesh.faces[m_facets[side.facets[1]].face];
        if (!first.smooth && !second.smooth)
            continue;
        const Vertex& a = m_vertices[side.ends[0]];
        const Vertex& b = m_vertices[side.ends[1]];
        const Vector3f shift = shiftOf(side, mesh);
        Vec3 point = (mesh.vertices[a.index] + mesh.vertices[b.index]) / 2;
        if (rule.raw) {
            point += shift.cast<double>();
        } else {
            // Moving each control point against its own shift leaves it in place after smoothing.
            const Vector3f normal =
                m_facets[side.facets[0]].normal + m_facets[side.facets[1]].normal;
            const float liftM =
                riseOf(shift, normal) - (riseOf(a.shift, a.normal) + riseOf(b.shift, b.normal)) / 2;
            const float slackM = std::min(first.slackM, second.slackM);
            side.liftM = std::clamp(liftM, -slackM, slackM);
            point.z() += side.liftM;
        }
        side.midpoint = static_cast<VertexIndex>(mesh.vertices.size());
        mesh.vertices.emplace_back(point.x(), point.y(), point.z());
        if (side.isCrease)
            mesh.creases.insert(mesh.creases.end(),
                                {{a.index, side.midpoint}, {side.midpoint, b.index}});
    }
}

void Loop::cutFace(const Mesh& mesh, const Facet& facet) {
    const Face& face = mesh.faces[facet.face];
    std::array corners = face.corners;
    std::array<VertexIndex, 3> middles{};
    float liftM = 0;
    for (std::size_t index = 0; index < 3; ++index) {
        middles[index] = m_sides[facet.sides[index]].midpoint;
        liftM = std::max(liftM, std::abs(m_sides[facet.sides[index]].liftM));
    }
    // Filled in place: copying a face that has just been written stalls the processor.
    const auto add = [&](VertexIndex a, VertexIndex b, VertexIndex c) {
        Face& piece = m_faces.emplace_back(face);
        piece.corners = {a, b, c};
        piece.slackM = face.slackM - liftM;
        piece.loopLevel = static_cast<std::uint8_t>(face.loopLevel + (face.smooth ? 1 : 0));
    };

    // Turn the face until its cut sides come first.
    const int cuts =
        (middles[0] != none ? 1 : 0) + (middles[1] != none ? 1 : 0) + (middles[2] != none ? 1 : 0);
    while (cuts % 3 != 0 && (middles[0] == none || middles[2] != none)) {
        corners = {corners[1], corners[2], corners[0]};
        middles = {middles[1], middles[2], middles[0]};
    }
    const auto& [a, b, c] = corners;
    const auto& [ab, bc, ca] = middles;
    if (cuts == 0) {
        add(a, b, c);
    } else if (cuts == 1) {
        add(a, ab, c);
        add(ab, b, c);
    } else if (cuts == 2) {
        add(a, ab, c);
        add(ab, bc, c);
        add(ab, b, bc);
    } else {
        add(a, ab, ca);
        add(ab, bc, ca);
        add(ab, b, bc);
        add(ca, bc, c);
    }
}

} // namespace terrastage
