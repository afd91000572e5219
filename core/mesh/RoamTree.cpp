#include "core/mesh/RoamTree.h"

namespace terrastage {

double evennessOf(const std::array<double, 4>& heightsM) {
    const double floorM = std::ranges::min(heightsM) - 1;
    double sum = 0;
    double squares = 0;
    for (const double heightM : heightsM) {
        sum += heightM - floorM;
        squares += square(heightM - floorM);
    }
    return 1 - squares / square(sum);
}

RoamTree::RoamTree(const Ground& ground) : m_ground(ground), m_nodes(2), m_links(2) {
    const double side = powerOfTwo(ground.lattice().rootExponent());
    for (const Vec2& corner : {Vec2(0, 0), Vec2(side, 0), Vec2(side, side), Vec2(0, side)})
        addVertex(corner, m_ground.heightAtCellsM(corner));
    m_links[0].corners = {1, 2, 0};
    m_links[1].corners = {3, 0, 2};
    for (const Id root : roots) {
        m_nodes[root].base = 1 - root;
        measure(root, m_ground.bound(triangleOf(root), 0));
    }
}

RoamTree::RoamTree(const Ground& ground, RoamTree&& spent) : RoamTree(ground) {
    spent.m_nodes.assign(m_nodes.begin(), m_nodes.end());
    m_nodes.swap(spent.m_nodes);
    m_spareNodes.swap(spent.m_spareNodes);
}

void RoamTree::setGround(const Ground& ground) {
    const bool differs = ground.summary().stamp != m_ground.ground().summary().stamp;
    m_ground.setGround(ground);
    if (!differs)
        return;
    for (Vertex& corner : std::span(m_vertices).first(4))
        corner.heightM = m_ground.heightAtCellsM(corner.cells);
    for (const Id root : roots)
        remeasure(root);
}

void RoamTree::remeasure(Id id) {
    const TriangleBound bound = m_ground.bound(triangleOf(id), m_nodes[id].depth);
    if (bound.stamp == m_links[id].stamp)
        return;
    measure(id, bound);
    if (m_nodes[id].isLeaf())
        return;
    m_vertices[midpointOf(id)].heightM = m_links[id].exactMidpointM;
    remeasure(m_nodes[id].children);
    remeasure(m_nodes[id].children + 1);
}

CellTriangle RoamTree::triangleOf(Id id) const {
    const auto& [apex, left, right] = m_links[id].corners;
    return {m_vertices[apex].cells, m_vertices[left].cells, m_vertices[right].cells};
}

void RoamTree::measure(Id id, const TriangleBound& bound) {
    Node& node = m_nodes[id];
    const Lattice& lattice = m_ground.lattice();
    const CellTriangle triangle = triangleOf(id);
    const double apexM = m_vertices[m_links[id].corners[0]].heightM;
    const double leftM = m_vertices[m_links[id].corners[1]].heightM;
    const double rightM = m_vertices[m_links[id].corners[2]].heightM;
    const double midpointM = m_ground.heightAtCellsM(triangle.midpoint());
    const auto [lowM, highM] = std::minmax({apexM, leftM, rightM});
    const Vec2 southWest = triangle.apex.cwiseMin(triangle.left).cwiseMin(triangle.right);

    node.place = lattice.toMap(triangle.midpoint());
    node.centreM = static_cast<float>((lowM + highM) / 2);
    node.radiusM = static_cast<float>((triangle.left - triangle.right).norm() / 2 * lattice.cellM);
    node.halfHeightM =
        static_cast<float>((highM - lowM) / 2) + bound.baseErrorM + bound.reliefErrorM;
    node.baseErrorM = bound.baseErrorM;
    node.reliefErrorM = bound.reliefErrorM;
    node.midpointM = static_cast<float>(midpointM);
    node.evenness = static_cast<float>(evennessOf({apexM, leftM, rightM, midpointM}));
    node.finestLevel = static_cast<std::int8_t>(bound.finestLevel);
    node.dug = bound.stamp != 0;
    node.isOfBeds = bound.isOfBeds;
    node.offTerrain = (southWest.array() >= lattice.lastSample().array()).any();
    const Vec2 northEast = triangle.apex.cwiseMax(triangle.left).cwiseMax(triangle.right);
    node.atEdge =
        (northEast.array() >= lattice.lastSample().array() || southWest.array() <= 0).any();
    m_links[id].stamp = bound.stamp;
    m_links[id].exactMidpointM = midpointM;
}

RoamTree::Id RoamTree::addVertex(const Vec2& cells, double heightM) {
    if (m_freeVertices.empty()) {
        m_vertices.push_back({cells, heightM});
        return static_cast<Id>(m_vertices.size() - 1);
    }
    const Id id = m_freeVertices.back();
    m_freeVertices.pop_back();
    m_vertices[id] = {cells, heightM};
    return id;
}

int RoamTree::costOfSplit(Id id) const {
    int cost = 0;
    for (; !isInDiamond(id); id = m_nodes[id].base)
        cost += 2;
    return cost + (m_nodes[id].base == none ? 1 : 2);
}

void RoamTree::relink(Id neighbour, Id from, Id to) {
    if (neighbour == none)
        return;
    for (Id* link : {&m_nodes[neighbour].base, &m_links[neighbour].left, &m_links[neighbour].right})
        if (*link == from)
            *link = to;
}

void RoamTree::addChildren(Id id, Id midpoint) {
    if (m_freePairs.empty()) {
        m_freePairs.push_back(static_cast<Id>(m_nodes.size()));
        m_nodes.resize(m_nodes.size() + 2);
        m_links.resize(m_nodes.size());
    }
    const Id first = m_freePairs.back();
    const Id second = first + 1;
    m_freePairs.pop_back();
    ++m_leafCount;
    ++m_splitsSinceSorting;

    Node& parent = m_nodes[id];
    parent.children = first;
    parent.midpoint = midpoint;
    m_nodes[first].base = m_links[id].left;
    m_nodes[second].base = m_links[id].right;
    const auto [apex, left, right] = m_links[id].corners;
    m_links[first] = {.corners = {midpoint, apex, left}, .parent = id, .left = second};
    m_links[second] = {.corners = {midpoint, right, apex}, .parent = id, .right = first};
    for (const Id child : {first, second}) {
        m_nodes[child].children = none;
        m_nodes[child].depth = static_cast<std::uint8_t>(parent.depth + 1);
        relink(m_nodes[child].base, id, child);
        measure(child, m_ground.bound(triangleOf(child), m_nodes[child].depth));
    }
}

void RoamTree::splitDiamond(Id id) {
    const Id midpoint = addVertex(triangleOf(id).midpoint(), m_links[id].exactMidpointM);
    const Id partner = m_nodes[id].base;
    addChildren(id, midpoint);
    if (partner == none)
        return;
    addChildren(partner, midpoint);
    for (const auto& [own, other] : {std::pair(id, partner), std::pair(partner, id)}) {
        m_links[m_nodes[own].children].right = m_nodes[other].children + 1;
        m_links[m_nodes[own].children + 1].left = m_nodes[other].children;
    }
}

bool RoamTree::isMergeable(Id id) const {
    const auto hasOnlyLeaves = [this](const Node& node) {
        return !node.isLeaf() && m_nodes[node.children].isLeaf() &&
               m_nodes[node.children + 1].isLeaf();
    };
    const Node& node = m_nodes[id];
    return hasOnlyLeaves(node) && (node.base == none || hasOnlyLeaves(m_nodes[node.base]));
}

void RoamTree::removeChildren(Id id) {
    const Id first = std::exchange(m_nodes[id].children, none);
    m_links[id].left = m_nodes[first].base;
    m_links[id].right = m_nodes[first + 1].base;
    relink(m_links[id].left, first, id);
    relink(m_links[id].right, first + 1, id);
    m_freePairs.push_back(first);
    --m_leafCount;
}

void RoamTree::sortNodes() {
    m_spareNodes.clear();
    m_spareLinks.clear();
    std::vector<Id> newIds(m_nodes.size(), none);
    for (std::vector<Id> pairs{roots[0]}; !pairs.empty();) {
        const Id first = pairs.back();
        pairs.pop_back();
        for (const Id id : {first, first + 1}) {
            newIds[id] = static_cast<Id>(m_spareNodes.size());
            m_spareNodes.push_back(m_nodes[id]);
            m_spareLinks.push_back(m_links[id]);
            if (!m_nodes[id].isLeaf())
                pairs.push_back(m_nodes[id].children);
        }
    }
    m_nodes.swap(m_spareNodes);
    m_links.swap(m_spareLinks);
    for (Id id = 0; id < nodeCount(); ++id)
        for (Id* link : {&m_nodes[id].children, &m_nodes[id].base, &m_links[id].parent,
                         &m_links[id].left, &m_links[id].right})
            *link = *link == none ? none : newIds[*link];
    m_freePairs.clear();
    m_splitsSinceSorting = 0;
}

void RoamTree::mergeDiamond(Id id) {
    m_freeVertices.push_back(midpointOf(id));
    removeChildren(id);
    if (m_nodes[id].base != none)
        removeChildren(m_nodes[id].base);
}

} // namespace terrastage
