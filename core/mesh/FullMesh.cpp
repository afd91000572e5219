#include "core/mesh/FullMesh.h"

#include <map>

namespace terrastage {
namespace {

class FullMesher {
public:
    explicit FullMesher(const Ground& ground) : m_ground(ground), m_lattice(ground.lattice()) {}

    Mesh build() {
        for (int y = 0; y < m_lattice.rows; ++y)
            for (int x = 0; x < m_lattice.columns; ++x)
                addVertex(Vec2(x, y));
        for (const CellTriangle& root :
             CellTriangle::halves(0, 0, Vec2::Zero(), powerOfTwo(m_lattice.rootExponent())))
            findFinerSamples(root, 0);

        // In narrow strips, so that the graphics card still has the last row's vertices.
        constexpr int stripCells = 15;
        for (int west = 0; west < m_lattice.columns - 1; west += stripCells)
            for (int y = 0; y < m_lattice.rows - 1; ++y)
                for (int x = west; x < std::min(west + stripCells, m_lattice.columns - 1); ++x)
                    for (const CellTriangle& half : CellTriangle::halves(x, y, Vec2(x, y), 1))
                        addFaces(half, baseDepth());
        return std::move(m_mesh);
    }

private:
    int baseDepth() const { return 2 * m_lattice.rootExponent(); }
    static bool isOnGrid(const Vec2& cells) {
        return cells == Vec2(floorToInt(cells.x()), floorToInt(cells.y()));
    }

    VertexIndex addVertex(const Vec2& cells) {
        m_mesh.vertices.push_back(
            withHeight(m_lattice.toMap(cells), m_ground.heightAtCellsM(cells)));
        return static_cast<VertexIndex>(m_mesh.vertices.size() - 1);
    }

    VertexIndex vertexAt(const Vec2& cells) const {
        if (isOnGrid(cells))
            return static_cast<VertexIndex>(cells.y() * m_lattice.columns + cells.x());
        return m_finer.at({cells.x(), cells.y()});
    }

    void findFinerSamples(const CellTriangle& triangle, int depth) {
        if (m_ground.bound(triangle, depth).reliefErrorM == 0)
            return;
        require(triangle.midpoint(), triangle.apex);
        findFinerSamples(triangle.leftChild(), depth + 1);
        findFinerSamples(triangle.rightChild(), depth + 1);
    }

    /// The middle of a diamond needs both its apexes, or the mesh would crack.
    void require(const Vec2& middle, const Vec2& apex) {
        if (isOnGrid(middle) || !Box2(Vec2::Zero(), m_lattice.lastSample()).contains(middle) ||
            m_finer.contains({middle.x(), middle.y()}))
            return;
        m_finer[{middle.x(), middle.y()}] = addVertex(middle);
        for (const Vec2& parent : {apex, Vec2(2 * middle - apex)})
            if (!isOnGrid(parent))
                require(parent, anApexOf(parent));
    }

    static Vec2 anApexOf(const Vec2& middle) {
        double spacing = 0.5;
        while (!isOnGrid(middle / spacing))
            spacing /= 2;
        const std::int64_t column = floorToInt(middle.x() / spacing);
        const std::int64_t row = floorToInt(middle.y() / spacing);
        if ((column & row & 1) == 0)
            return middle + Vec2(row & 1, column & 1) * spacing;
        const bool diagonalRises = ((column >> 1) + (row >> 1)) % 2 == 0;
        return middle + Vec2(1, diagonalRises ? -1 : 1) * spacing;
    }

    void addFaces(const CellTriangle& triangle, int depth) {
        const Vec2 middle = triangle.midpoint();
        if (m_finer.contains({middle.x(), middle.y()})) {
            addFaces(triangle.leftChild(), depth + 1);
            addFaces(triangle.rightChild(), depth + 1);
            return;
        }
        m_mesh.faces.push_back({.corners = {vertexAt(triangle.apex), vertexAt(triangle.left),
                                            vertexAt(triangle.right)},
                                .depth = static_cast<std::uint8_t>(depth)});
    }

    GroundReader m_ground;
    Lattice m_lattice;
    Mesh m_mesh;
    std::map<std::pair<double, double>, VertexIndex> m_finer;
};

} // namespace

Result<> checkFullMeshFits(const Ground& ground) {
    const Lattice& lattice = ground.lattice();
    constexpr double maxFinerSamples = 3e6;
    if (ground.first && ground.first->roughSampleCount() > maxFinerSamples)
        return fail(Text::tr(
            "Full resolution cannot draw so many roads, buildings and shaped areas. Use ROAM."));
    constexpr std::int64_t maxSamples = 4097 * std::int64_t{4097};
    if (std::int64_t{lattice.columns} * lattice.rows > maxSamples)
        return fail(Text::tr("Full resolution draws at most 4,097 x 4,097 samples, and this "
                             "terrain has %L1 x %L2. Use ROAM.")
                        .arg(lattice.columns)
                        .arg(lattice.rows));
    return {};
}

Mesh makeFullMesh(const Ground& ground) {
    return FullMesher(ground).build();
}

} // namespace terrastage
