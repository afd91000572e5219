#pragma once

#include "core/geography/Earth.h"
#include "core/mesh/BucketQueue.h"
#include "core/terrain/GroundReader.h"

namespace terrastage {

/// ROAM's bintree (Duchaineau et al. 1997) over one ground: splits and merges that never open a
/// crack. It knows nothing of cameras.
class RoamTree {
public:
    using Id = BucketQueue::Id;
    static constexpr Id none = -1;
    static constexpr std::array<Id, 2> roots{0, 1};

    struct Vertex {
        Vec2 cells;
        double heightM = 0;
    };

    /// What a walk of the tree reads, in one cache line. Siblings are neighbours in memory.
    struct alignas(64) Node {
        // An upright cylinder round the triangle and its ground, centred on the hypotenuse.
        Vec2 place;
        float centreM = 0;
        float radiusM = 0;
        float halfHeightM = 0;

        float baseErrorM = 0;
        float reliefErrorM = 0;
        float midpointM = 0; ///< The ground's height in the middle of the hypotenuse.
        float evenness = 0;  ///< The paper's T.
        float priority = 0;  ///< The caller's.
        Id children = none;
        Id midpoint = none; ///< The vertex that splitting it made.

        Id base = none; ///< The neighbour across the hypotenuse.
        std::uint8_t depth = 0;
        std::int8_t finestLevel = 0;
        bool dug = false;
        bool isOfBeds : 1 = false; ///< As in TriangleBound.
        bool offTerrain : 1 = false;
        bool atEdge : 1 = false; ///< It touches the terrain's outline, or crosses it.

        bool isLeaf() const { return children == none; }
        /// How far the round Earth bulges over its flat triangle.
        float sagM() const { return static_cast<float>(earthDropM(1)) * square(radiusM); }
    };

    explicit RoamTree(const Ground& ground);
    /// A new tree in an old one's memory. Before 2.38, glibc seldom reuses a freed aligned block,
    /// so a new one for each frame would grow the process without end.
    RoamTree(const Ground& ground, RoamTree&& spent);

    /// Measures again the triangles whose ground differs. The base must be the same.
    void setGround(const Ground& ground);
    const Ground& ground() const { return m_ground.ground(); }

    bool isAboveGround(const Vec3& place) { return place.z() > m_ground.heightM(place.head<2>()); }

    Node& operator[](Id id) { return m_nodes[id]; }
    const Node& operator[](Id id) const { return m_nodes[id]; }
    void prefetchPair(Id first) const {
        __builtin_prefetch(&m_nodes[first]);
        __builtin_prefetch(&m_nodes[first + 1]);
    }
    /// The children of two siblings.
    void prefetchBelow(Id first) const {
        prefetchPair(std::max(m_nodes[first].children, 0));
        prefetchPair(std::max(m_nodes[first + 1].children, 0));
    }
    Id parentOf(Id id) const { return m_links[id].parent; }

    const std::vector<Vertex>& vertices() const { return m_vertices; }
    int leafCount() const { return m_leafCount; }

    Id midpointOf(Id id) const { return m_nodes[id].midpoint; }
    const std::array<Id, 3>& cornersOf(Id id) const { return m_links[id].corners; }

    /// Whether a leaf shares its whole hypotenuse, so that it can split without forcing another.
    bool isInDiamond(Id id) const {
        return m_nodes[id].base == none || m_nodes[m_nodes[id].base].base == id;
    }

    /// How many leaves a split adds, with all that it forces.
    int costOfSplit(Id id) const;

    /// Splits a leaf that is in a diamond, and its partner.
    void splitDiamond(Id id);

    /// Whether the triangle and its partner are split, and none of their children is.
    bool isMergeable(Id id) const;
    void mergeDiamond(Id id);

    /// Splits and merges scatter the nodes, until a walk waits on memory for most of its time.
    bool isScattered() const { return m_splitsSinceSorting > m_leafCount / 4; }

    /// Puts the nodes in the order of a walk. All but the roots get new ids.
    void sortNodes();
    Id nodeCount() const { return static_cast<Id>(m_nodes.size()); }

private:
    struct Links {
        std::array<Id, 3> corners{}; ///< Apex, left, right.
        Id parent = none;
        Id left = none; ///< Across the edge from the apex to the left corner.
        Id right = none;
        Hash stamp = 0;
        double exactMidpointM = 0;
    };

    CellTriangle triangleOf(Id id) const;
    Id addVertex(const Vec2& cells, double heightM);
    void measure(Id id, const TriangleBound& bound);
    void remeasure(Id id);
    void addChildren(Id id, Id midpoint);
    void removeChildren(Id id);
    void relink(Id neighbour, Id from, Id to);

    GroundReader m_ground;
    std::vector<Node> m_nodes;
    std::vector<Links> m_links;
    std::vector<Vertex> m_vertices;
    std::vector<Id> m_freePairs;
    std::vector<Id> m_freeVertices;
    int m_leafCount = 2;
    int m_splitsSinceSorting = 0;

    // For sorting, and kept for the reason given above.
    std::vector<Node> m_spareNodes;
    std::vector<Links> m_spareLinks;
};

/// The paper's T, which stands in for the entropy of four heights: 0.75 where they are equal, and
/// less the more that one stands out.
double evennessOf(const std::array<double, 4>& heightsM);

} // namespace terrastage
