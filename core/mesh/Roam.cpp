#include "core/mesh/Roam.h"

namespace terrastage {
namespace {

constexpr float culled = -1;            // a priority below that of any triangle in view
constexpr float liveMergeBelow = 0.75F; // the gap to 1 stops a shaky camera from churning the mesh
constexpr float unseenBelow = 0.25F;    // such a change needs no morph
constexpr float overdueAbove = 4;       // after a jump or an explosion, a morph would only lag
constexpr float wholeBedPxPerM = 8;     // from here up, a bed keeps to the error allowed
constexpr double morphS = 0.12;
constexpr double loopAllowanceInCells = 0.02;

} // namespace

Roam::Roam(const Ground& ground) : m_tree(ground) {}

Roam::Roam(const Ground& ground, Roam&& spent) : m_tree(ground, std::move(spent.m_tree)) {}

void Roam::update(const Ground& ground, const View& view, const MeshSettings& settings,
                  const Liveness& liveness) {
    m_view = view;
    m_frustum = Frustum(view);
    m_settings = settings;
    m_liveness = liveness;
    m_kb = settings.kbFor(ground.lattice());
    m_loopAllowanceM = loopAllowanceInCells * ground.lattice().cellM;
    m_tree.setGround(ground);
    if (settings.triangleBudget == 0 &&
        !(m_isOverLimit && m_tree.leafCount() > maxRoamTriangles / 2)) {
        refineAll();
        if (!m_isOverLimit)
            return mergeUnneeded();
    }
    prioritiseAll();
    mergeUnneeded();
    splitNeeded();
}

void Roam::refineAll() {
    const Vec3& eye = m_view.camera.eye;
    m_splits.reset();
    if (m_tree.isScattered()) {
        m_tree.sortNodes();
        m_merges = {};
        for (Id id = 0; id < m_tree.nodeCount(); ++id)
            if (m_tree.isMergeable(id))
                queueForMerging(id);
    }
    m_isOverLimit = false;
    m_skipsHidden = m_settings.skipsHidden && !m_settings.rawLoop && m_tree.isAboveGround(eye);
    m_horizon.reset(m_view, m_settings.errorPx * (m_liveness.isLive ? overdueAbove : 1));
    const auto cornersOf = [&](Id root) {
        Horizon::Triangle corners;
        std::ranges::transform(m_tree.cornersOf(root), corners.begin(), [&](Id corner) {
            const RoamTree::Vertex& vertex = m_tree.vertices()[corner];
            return m_horizon.see(ground().lattice().toMap(vertex.cells), vertex.heightM);
        });
        return corners;
    };
    const Vec2 eyeCells = ground().lattice().toCells(Vec2(eye.head<2>()));
    const Id nearer = RoamTree::roots[eyeCells.x() > eyeCells.y() ? 0 : 1];
    for (const Id root : {nearer, 1 - nearer})
        refine(root, std::numeric_limits<float>::max(), Frustum::allSides, cornersOf(root));
    m_merges.reprioritise([this](Id id) { return diamondPriority(id); });
}

// Only triangles that the error itself calls for meet the horizon. Those that splits have forced,
// or that an earlier view has left, would make the mesh depend on its past.
void Roam::refine(Id id, float ceiling, Frustum::Sides sides, const Horizon::Triangle& corners) {
    prioritise(id, ceiling, sides);
    if (RoamTree::Node& node = m_tree[id];
        m_skipsHidden && ceiling >= 1 && node.priority != culled) {
        const float errorM = node.baseErrorM + node.reliefErrorM + node.sagM();
        if (m_horizon.hides(corners, errorM))
            node.priority = culled;
        else if (node.priority < 1 && !node.atEdge)
            m_horizon.raise(corners, errorM + static_cast<float>(loopAllowanceM(node)));
    }
    if (m_tree[id].isLeaf()) {
        if (m_tree[id].priority < 1)
            return;
        m_isOverLimit =
            m_isOverLimit || m_tree.leafCount() + m_tree.costOfSplit(id) > maxRoamTriangles;
        if (m_isOverLimit)
            return;
        split(id);
    }

    const RoamTree::Node& node = m_tree[id];
    const auto& [apex, left, right] = corners;
    const Horizon::Point middle = m_horizon.see(node.place, node.midpointM);
    const std::array<Horizon::Triangle, 2> halves{{{middle, apex, left}, {middle, right, apex}}};
    const int nearer =
        (left.right - middle.right) * middle.right + (left.ahead - middle.ahead) * middle.ahead < 0
            ? 0
            : 1;
    const Id children = node.children;
    m_tree.prefetchBelow(children);
    const float priority = node.priority;
    refine(children + nearer, priority, sides, halves[nearer]);
    refine(children + 1 - nearer, priority, sides, halves[1 - nearer]);
}

// Breadth first, so that nodes can be fetched ahead: drawing has pushed them all out of the cache.
void Roam::prioritiseAll() {
    constexpr std::size_t fetchAhead = 10;
    if (!m_splits)
        m_splits.emplace();
    m_visits.assign(1, {RoamTree::roots[0], std::numeric_limits<float>::max(), Frustum::allSides});
    for (std::size_t next = 0; next < m_visits.size(); ++next) {
        m_tree.prefetchPair(m_visits[std::min(next + fetchAhead, m_visits.size() - 1)].first);
        const Visit visit = m_visits[next];
        for (const Id id : {visit.first, visit.first + 1}) {
            Frustum::Sides sides = visit.sides;
            prioritise(id, visit.ceiling, sides);
            if (!m_tree[id].isLeaf())
                m_visits.push_back({m_tree[id].children, m_tree[id].priority, sides});
        }
    }
    m_merges.reprioritise([this](Id id) { return diamondPriority(id); });
}

void Roam::prioritise(Id id, float ceiling, Frustum::Sides& sides) {
    RoamTree::Node& node = m_tree[id];
    const Vec3 centre = withHeight(node.place, node.centreM);
    node.priority = culled;
    if (ceiling != culled && !node.offTerrain &&
        m_frustum.maySee(centre, node.radiusM, node.halfHeightM, sides)) {
        const auto pixelsPerM =
            static_cast<float>(m_frustum.pixelsPerMetre(centre, node.radiusM, node.halfHeightM));
        // In a picture the pages shade a far road or stream, and its few pixels of depth would cost
        // ten times the triangles of all the land.
        const float share = node.isOfBeds && m_settings.skipsHidden
                                ? std::clamp(pixelsPerM / wholeBedPxPerM, 0.2F, 1.0F)
                                : 1;
        const float errorM = share * node.reliefErrorM +
                             (node.depth < m_settings.deepest ? node.baseErrorM + node.sagM() : 0);
        node.priority =
            std::min(ceiling, static_cast<float>(errorM * pixelsPerM / m_settings.errorPx));
    }
    if (m_splits && node.isLeaf())
        m_splits->set(id, node.priority);
}

float Roam::diamondPriority(Id id) const {
    const RoamTree::Node& node = m_tree[id];
    return node.base == RoamTree::none ? node.priority
                                       : std::max(node.priority, m_tree[node.base].priority);
}

void Roam::queueForMerging(Id id) {
    m_merges.set(m_tree[id].base == RoamTree::none ? id : std::min(id, m_tree[id].base),
                 diamondPriority(id));
}

void Roam::unqueueFromMerging(Id id) {
    if (id != RoamTree::none)
        m_merges.remove(m_tree[id].base == RoamTree::none ? id : std::min(id, m_tree[id].base));
}

void Roam::split(Id id) {
    if (!m_tree.isInDiamond(id))
        split(m_tree[id].base);
    m_tree.splitDiamond(id);
    for (const Id parent : {id, m_tree[id].base}) {
        if (parent == RoamTree::none)
            continue;
        if (m_splits)
            m_splits->remove(parent);
        unqueueFromMerging(m_tree.parentOf(parent));
        for (const Id child : {m_tree[parent].children, m_tree[parent].children + 1}) {
            Frustum::Sides sides = Frustum::allSides;
            prioritise(child, m_tree[parent].priority, sides);
        }
    }
    queueForMerging(id);

    m_morphs.resize(m_tree.vertices().size());
    const bool eases = m_liveness.isLive && m_tree[id].priority < overdueAbove && !m_tree[id].dug;
    m_morphs[m_tree.midpointOf(id)] = {.blend = eases ? 0.0F : 1.0F};
}

void Roam::merge(Id id) {
    unqueueFromMerging(id);
    const std::array diamond{id, m_tree[id].base};
    for (const Id parent : diamond) {
        if (parent == RoamTree::none || !m_splits)
            continue;
        m_splits->remove(m_tree[parent].children);
        m_splits->remove(m_tree[parent].children + 1);
        m_splits->set(parent, m_tree[parent].priority);
    }
    m_tree.mergeDiamond(id);
    for (const Id parent : diamond) {
        const Id above = parent == RoamTree::none ? parent : m_tree.parentOf(parent);
        if (above != RoamTree::none && m_tree.isMergeable(above))
            queueForMerging(above);
    }
}

void Roam::mergeUnneeded() {
    const int atOnceBelow = BucketQueue::bucketOf(m_liveness.isLive ? unseenBelow : 1);
    while (m_merges.lowestBucket() < atOnceBelow)
        merge(m_merges.members(m_merges.lowestBucket()).back());
    if (!m_liveness.isLive)
        return;

    const auto leave = [this](int bucket, std::vector<Id>& gone) {
        for (const Id id : m_merges.members(bucket)) {
            Morph& morph = m_morphs[m_tree.midpointOf(id)];
            morph.leaving = true;
            if (morph.blend <= 0)
                gone.push_back(id);
        }
    };
    std::vector<Id> gone;
    for (int bucket = atOnceBelow; bucket < BucketQueue::bucketOf(liveMergeBelow); ++bucket)
        leave(bucket, gone);
    for (const Id id : gone)
        merge(id);
    m_isMorphing = !gone.empty(); // their parents may be next
}

void Roam::splitNeeded() {
    const int budget = m_settings.triangleBudget > 0 ? m_settings.triangleBudget : maxRoamTriangles;
    const auto mergeLeastNeeded = [this] {
        merge(m_merges.members(m_merges.lowestBucket()).back());
    };
    while (m_tree.leafCount() > budget && !m_merges.isEmpty())
        mergeLeastNeeded();
    while (m_splits->highestBucket() >= BucketQueue::bucketOf(1)) {
        // A chain of forced splits happens whole or not at all.
        const Id worst = m_splits->members(m_splits->highestBucket()).back();
        if (m_tree.leafCount() + m_tree.costOfSplit(worst) <= budget)
            split(worst);
        else if (m_merges.lowestBucket() < m_splits->highestBucket() - 1)
            mergeLeastNeeded();
        else
            break;
    }
}

void Roam::extract(Mesh& mesh) {
    ++m_extraction;
    m_isMorphing = m_isMorphing && m_liveness.isLive;
    mesh.vertices.clear();
    mesh.faces.clear();
    mesh.creases.clear();
    for (const RoamTree::Vertex& corner : std::span(m_tree.vertices()).first(4))
        mesh.vertices.push_back(withHeight(ground().lattice().toMap(corner.cells), corner.heightM));
    for (const Id root : RoamTree::roots) {
        const auto& [apex, left, right] = m_tree.cornersOf(root);
        extractNode(root, static_cast<VertexIndex>(apex), static_cast<VertexIndex>(left),
                    static_cast<VertexIndex>(right), mesh);
    }
}

void Roam::extractNode(Id id, VertexIndex apex, VertexIndex left, VertexIndex right, Mesh& mesh) {
    const RoamTree::Node& node = m_tree[id];
    if (node.offTerrain)
        return;
    if (node.isLeaf()) {
        Face& face = mesh.faces.emplace_back();
        face.corners = {apex, left, right};
        describeFace(node, face);
        return;
    }
    m_tree.prefetchBelow(node.children);
    const VertexIndex midpoint = extractMidpoint(id, left, right, mesh);

    // The nearer child first, so that the depth test spares the shading of hidden ground.
    const Vec2 toLeft = mesh.vertices[left].head<2>() - node.place;
    if (toLeft.dot(m_view.camera.eye.head<2>() - node.place) > 0) {
        extractNode(node.children, midpoint, apex, left, mesh);
        extractNode(node.children + 1, midpoint, right, apex, mesh);
    } else {
        extractNode(node.children + 1, midpoint, right, apex, mesh);
        extractNode(node.children, midpoint, apex, left, mesh);
    }
}

VertexIndex Roam::extractMidpoint(Id id, VertexIndex left, VertexIndex right, Mesh& mesh) {
    const Id vertex = m_tree.midpointOf(id);
    Morph& morph = m_morphs[vertex];
    if (morph.extraction == m_extraction)
        return morph.index;

    double heightM = m_tree[id].midpointM;
    if (!m_liveness.isLive) {
        morph.blend = 1;
    } else if (morph.leaving || morph.blend < 1) {
        const auto step = static_cast<float>(m_liveness.elapsedS / morphS);
        morph.blend = std::clamp(morph.blend + (morph.leaving ? -step : step), 0.0F, 1.0F);
        heightM =
            mix((mesh.vertices[left].z() + mesh.vertices[right].z()) / 2, heightM, morph.blend);
        m_isMorphing = true;
    }
    morph = {morph.blend, false, m_extraction, static_cast<VertexIndex>(mesh.vertices.size())};
    mesh.vertices.push_back(withHeight(m_tree[id].place, heightM));
    return morph.index;
}

double Roam::loopAllowanceM(const RoamTree::Node& node) const {
    return m_loopAllowanceM * spacingOf(node.finestLevel);
}

void Roam::describeFace(const RoamTree::Node& node, Face& face) const {
    face.depth = node.depth;
    face.visible = node.priority != culled;
    face.dug = node.dug;
    face.atEdge = node.atEdge;
    if (m_settings.mode != MeshMode::RoamLoop)
        return;
    face.slackM = static_cast<float>(loopAllowanceM(node));
    if (!face.visible)
        return;

    const Vec3 centre = withHeight(node.place, node.centreM);
    const double allowedM =
        m_settings.errorPx / m_frustum.pixelsPerMetre(centre, node.radiusM, node.halfHeightM);
    face.slackM +=
        static_cast<float>(std::max(0.0, allowedM - node.baseErrorM - node.reliefErrorM));
    const double y = (m_kb * (withHeight(node.place, node.midpointM) - m_view.camera.eye).norm() +
                      m_settings.kc) *
                     node.evenness;
    face.smooth = y < m_settings.xi;
    if (face.smooth && m_liveness.isLive) // fades in, so that nothing pops where Loop begins
        face.slackM *= static_cast<float>(smoothstep(m_settings.xi, 0.75 * m_settings.xi, y));
}

} // namespace terrastage
