#include "core/scenery/trees/TreeBatch.h"

#include "core/scenery/SquaresInView.h"
#include "core/scenery/trees/Felling.h"

namespace terrastage {

namespace {

using Eigen::Vector3f;

/// No canopy takes over from a lone tree, so it is drawn this many times as far.
constexpr float loneReach = 6;
constexpr float outlierReach = 3;

/// Within which a full wood that fills a view has so many trees.
double reachOfTreesM(double count, const View& view) {
    constexpr double treeM2 = 50;
    return std::sqrt(2 * count * treeM2 * view.focalPx() / view.width);
}

class TreeBatcher {
public:
    TreeBatcher(TreeBatch& batch, const Lighting& lighting, const View& view,
                const TreeDetail& detail)
        : m_batch(batch), m_lighting(lighting), m_frustum(view), m_eye(view.camera.eye),
          m_viewUp(view.camera.axes().row(1).cast<float>()),
          m_reachM(static_cast<float>(detail.reachM(view))),
          m_meshReach(static_cast<float>(detail.meshReachM(view) / canopyM)) {}

    void addStand(std::vector<TreeState> trees, GroundReader& ground) {
        Eigen::AlignedBox3f bounds;
        Hash hash = 0;
        m_sorted.clear();
        for (TreeState& tree : trees) {
            if (tree.isOnDugGround)
                tree.foot = ground.onGround(tree.foot.head<2>());
            const double sizeM = tree.scale * std::max(shapeOf(tree.species).frameHeightM(), 9.0F);
            Frustum::Sides sides = Frustum::allSides;
            if (const double distanceM = (tree.foot - m_eye).norm();
                distanceM < reachOf(tree) && m_frustum.maySee(tree.foot, sizeM, sizeM, sides)) {
                m_sorted.emplace_back(distanceM, &tree);
                const Vector3f foot = seenFrom(m_eye, tree.foot).cast<float>();
                bounds.extend(foot - Vector3f::Constant(static_cast<float>(sizeM)))
                    .extend(foot + Vector3f::Constant(static_cast<float>(sizeM)));
                hash += hashOf(tree.foot.x(), tree.foot.z(), double{tree.scale},
                               double{tree.crowding}, tree.lean.x(), tree.lean.y(),
                               tree.heading.x(), static_cast<int>(tree.species));
            }
        }
        std::ranges::sort(m_sorted);
        for (const auto& [distanceM, tree] : m_sorted)
            add(*tree, static_cast<float>(distanceM), sunShareAt(ground.lattice(), tree->foot));
        if (!m_sorted.empty())
            m_batch.stands.emplace_back(bounds, hash);
    }

private:
    float reachOf(const TreeState& tree) const {
        return m_reachM *
               std::max({1.0F, tree.isLone ? loneReach : 0, tree.isOutlier ? outlierReach : 0});
    }

    float sunShareAt(const Lattice& lattice, const Vec3& foot) const {
        return m_lighting.sunShareAt(lattice.toCells(Vec2(foot.head<2>())));
    }

    void add(const TreeState& tree, float distanceM, float sunShare) {
        const TreeShape& shape = shapeOf(tree.species);
        // Each shrinks into the canopy at a distance of its own, so that no front is seen to move.
        const float endM = reachOf(tree) * (0.6F + 0.33F * tree.shade);
        const float scale =
            tree.scale * smoothstep(endM, 0.8F * endM, distanceM) *
            (tree.isOutlier ? smoothstep(0.5F * m_reachM, 0.8F * m_reachM, distanceM) : 1);
        if (scale == 0)
            return;
        const float meshM = m_meshReach * tree.scale *
                            std::max(shape.heightM, tree.species == Species::Snag ? 26.0F : 4.0F);
        const float meshShare = smoothstep(meshM, 0.88F * meshM, distanceM);
        const auto drier = static_cast<float>(0.14 * tree.heading.x());
        const Eigen::Array3f tint = tree.shade * Eigen::Array3f(1 + drier, 1, 1 - drier);
        const TreeInstance instance{seenFrom(m_eye, tree.foot).cast<float>(),
                                    scale,
                                    tree.heading.cast<float>(),
                                    tree.lean.cast<float>(),
                                    tint,
                                    sunShare,
                                    tree.crowding,
                                    meshShare};
        if (meshShare > 0)
            m_batch.meshes.at(static_cast<std::size_t>(tree.species)).push_back(instance);
        if (meshShare < 1)
            addImpostor(instance, tree.species);
    }

    void addImpostor(const TreeInstance& tree, Species species) {
        const TreeShape& shape = shapeOf(species);
        const float halfHeightM = tree.scale * shape.frameHeightM() / 2;
        const float radiusM = tree.scale * shape.frameRadiusM();
        const float fall = tree.lean.norm();
        const Vector3f trunk = fall > 0
                                   ? Vector3f(tree.lean.x() / fall * std::sin(fall),
                                              tree.lean.y() / fall * std::sin(fall), std::cos(fall))
                                   : Vector3f::UnitZ();
        const Vector3f toEye = -(tree.foot + trunk * halfHeightM).normalized();
        const float topShare = smoothstep(0.42F, 0.95F, toEye.z());
        const Vector3f right = mix(trunk, m_viewUp, square(topShare)).cross(toEye).normalized();
        const Vector3f up = toEye.cross(right);
        // From above, it is the crown that shows.
        const Vector3f middle =
            tree.foot + trunk * (halfHeightM + topShare * tree.scale * shape.crownBaseM / 2);
        const float mirror = tree.heading.y() < 0 ? -1 : 1;
        const float top = shape.isCone() ? mix(0.18F, 1.0F, std::min(1.0F, 2 * topShare))
                                         : 1; // clear pixels cost as much as any
        for (const Eigen::Vector2f& corner : {Eigen::Vector2f(-1, -1), Eigen::Vector2f(1, -1),
                                              Eigen::Vector2f(top, 1), Eigen::Vector2f(-top, 1)}) {
            const float buried = tree.crowding * mix(corner.y() < 0 ? 1.0F : 0.0F, 0.25F, topShare);
            m_batch.impostors.push_back(
                {middle + right * radiusM * corner.x() +
                     up * mix(halfHeightM, radiusM, topShare) * corner.y(),
                 {0.5F + 0.5F * corner.x() * mirror, 0.5F + 0.5F * corner.y(),
                  mirror * (1 + static_cast<float>(species))},
                 linearOf(shape.leaves) * tree.tint * (1 - 0.6F * buried),
                 tree.sunShare * (1 - buried),
                 topShare,
                 tree.share});
        }
        if (topShare > 0)
            m_batch.seenFromAbove = m_batch.impostors.size() / 4;
    }

    TreeBatch& m_batch;
    const Lighting& m_lighting;
    Frustum m_frustum;
    Vec3 m_eye;
    Vector3f m_viewUp;
    float m_reachM;
    float m_meshReach; ///< In a tree's heights.
    std::vector<std::pair<double, const TreeState*>> m_sorted;
};

} // namespace

double TreeDetail::reachM(const View& view) const {
    return std::min({canopyM * view.focalPx() / leastPx, reachOfTreesM(50'000, view), 8000.0});
}

double TreeDetail::meshReachM(const View& view) const {
    return std::min(canopyM * view.focalPx() / meshPx, reachOfTreesM(600, view));
}

void TreeBatch::stage(const Scenery& scenery, const Ground& ground, const Lighting& lighting,
                      const View& view, Time time, const TreeDetail& detail) {
    for (std::vector<TreeInstance>& ofSpecies : meshes)
        ofSpecies.clear();
    impostors.clear();
    stands.clear();
    seenFromAbove = 0;
    if (!scenery.hasTrees())
        return;

    GroundReader reader(ground);
    TreeBatcher batcher(*this, lighting, view, detail);
    SquaresInView(view, reader, 2 * canopyM)
        .walk(Stand::sideM, [&](const Box2& box, double distanceM) {
            const double reachM = detail.reachM(view);
            const bool isWanted = distanceM < reachM || (distanceM < loneReach * reachM &&
                                                         scenery.hasLoneTreesIn(grown(box, -1)));
            if (isWanted && box.sizes().x() == Stand::sideM)
                batcher.addStand(treesOn(WoodTile::indexOf(box.center()), scenery, ground, time),
                                 reader);
            return isWanted;
        });
    if (!detail.hasOutliers || !scenery.materials().hasWoods())
        return;
    // From tiles of one size, so that they stay put as the canopy's own get finer.
    constexpr double tileM = 16 * CanopyTile::cells;
    SquaresInView(view, reader, 2 * canopyM).walk(tileM, [&](const Box2& box, double distanceM) {
        const bool isWanted = distanceM < outlierReach * detail.reachM(view);
        if (isWanted && box.sizes().x() == tileM) {
            std::vector<TreeState> trees;
            for (const Tree& tree : treesOver(*scenery.canopyOn(box, time)))
                trees.push_back({tree, Vec2::Zero(), false, false, true});
            batcher.addStand(std::move(trees), reader);
        }
        return isWanted;
    });
}

} // namespace terrastage
