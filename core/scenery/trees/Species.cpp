#include "core/scenery/trees/Species.h"

#include "core/basics/RandomStream.h"

namespace terrastage {

namespace {

using Eigen::Vector2f;
using Eigen::Vector3f;

class TreeGrower {
public:
    TreeGrower(TreeModel& model, Species species)
        : m_model(model), m_shape(shapeOf(species)), m_random(hashOf(static_cast<int>(species))),
          m_half(m_shape.radiusM, m_shape.radiusM, (m_shape.heightM - m_shape.crownBaseM) / 2),
          m_middle(0, 0, m_shape.heightM - m_half.z()) {}

    /// Clumps of leaves through the crown's shell, with a limb to each of the lower ones.
    void growRound(int clumpCount) {
        const float clumpM = 0.25F * std::min(m_half.x(), 1.3F * m_half.z()) + 0.25F;
        std::vector<Vector3f> clumps;
        for (int index = 0; index < clumpCount; ++index) {
            const float rise =
                1 - 1.75F * (static_cast<float>(index) + 0.5F) / static_cast<float>(clumpCount);
            const float turn = 2.4F * static_cast<float>(index) + between(0, 0.9F);
            const Vector3f outward(std::sqrt(1 - square(rise)) * std::cos(turn),
                                   std::sqrt(1 - square(rise)) * std::sin(turn), rise);
            clumps.emplace_back(m_middle +
                                outward.cwiseProduct(m_half - Vector3f::Constant(0.75F * clumpM)) *
                                    between(0.5F, 1.1F) *
                                    (0.96F + 0.24F * std::sin(3 * turn + 5 * rise)));
        }
        if (m_shape.trunkRadiusM > 0)
            growLimbs(clumps);
        for (int round = 0; round < 6; ++round) {
            if (round == 2)
                m_model.sparseTriangles = m_model.triangles.size();
            for (const Vector3f& clump : clumps) {
                const Vector3f aside =
                    Vector3f(between(-1, 1), between(-1, 1), between(-0.7F, 0.7F)) *
                    (round < 2 ? 0.35F : 0.75F);
                addLeaves(clump + aside * clumpM, clumpM * between(0.62F, 0.85F), 0.4F * aside);
            }
        }
    }

    /// Whorls of drooping boughs.
    void growCone() {
        constexpr int whorls = 15;
        addWood({{0, 0, -1}, {0, 0, 2}, {0, 0, m_shape.heightM}}, m_shape.trunkRadiusM, 0.02F, 6);
        for (int whorl = 0; whorl < whorls; ++whorl) {
            const float share = std::pow(static_cast<float>(whorl) / whorls, 0.88F);
            const float lengthM = m_shape.radiusM * (1.03F - share);
            for (int bough = 0; bough < 8; ++bough) {
                const float turn = 0.785F * static_cast<float>(bough) + between(0, 0.7F) +
                                   static_cast<float>(whorl);
                addBough(mix(m_shape.crownBaseM + 1, m_shape.heightM, share) + between(-0.3F, 0.3F),
                         {std::cos(turn), std::sin(turn), 0},
                         lengthM * between(0.75F, 1.12F) + 0.25F, bough % 2 == 0 ? 0.75F : -0.75F);
            }
        }
        m_model.sparseTriangles = m_model.triangles.size();
    }

    void growSnag() {
        const float radiusM = m_shape.trunkRadiusM;
        const float breakM = 0.6F * m_shape.heightM;
        addWood({{0, 0, -0.8F}, {0, 0, 0.4F}, {0.05F, 0.1F, breakM}}, 1.2F * radiusM,
                0.8F * radiusM, 7);
        addWood({{0.3F, 1, 0.35F}, {0.5F, 4, 0.2F}, {0.2F, 8, 0.1F}}, 0.8F * radiusM, 0.1F, 6);
        for (int limb = 0; limb < 7; ++limb) {
            const Vector3f root(0.4F, between(3.5F, 7.5F), 0.2F);
            addWood({root,
                     root + Vector3f(between(-1.8F, 1.8F), between(0.4F, 1.6F), between(0, 1.5F))},
                    0.07F, 0.015F, 3);
        }
        m_wood = linearOf({168, 146, 112}); // freshly split
        for (int splinter = 0; splinter < 9; ++splinter) {
            const Vector3f aside(between(-1, 1), between(-1, 1), 0);
            const Vector3f root = Vector3f(0.05F, 0.1F, breakM - 0.3F) + 0.55F * radiusM * aside;
            addWood({root, root + 0.12F * aside +
                               Vector3f(0, 0.15F,
                                        0.3F + (m_shape.heightM - breakM) *
                                                   std::pow(between(0, 1), 3.0F))},
                    0.11F, 0.005F, 3);
            const Vector3f lying(between(-2.5F, 2.5F), between(-2, 3), 0.06F);
            addWood({lying, lying + Vector3f(between(-0.9F, 0.9F), between(-0.9F, 0.9F), 0.12F)},
                    0.06F, 0.01F, 3);
        }
        m_model.sparseTriangles = m_model.triangles.size();
    }

private:
    float between(float low, float high) { return static_cast<float>(m_random.between(low, high)); }

    void addQuad(std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
        m_model.triangles.insert(m_model.triangles.end(), {{a, b, c}, {a, c, d}});
    }
    std::uint32_t nextCorner() const { return static_cast<std::uint32_t>(m_model.corners.size()); }

    void growLimbs(const std::vector<Vector3f>& clumps) {
        const Vector3f fork(between(-0.2F, 0.2F), between(-0.2F, 0.2F), m_shape.crownBaseM);
        const Vector3f top(between(-0.5F, 0.5F), between(-0.5F, 0.5F), m_shape.heightM - 1.5F);
        addWood({{0, 0, -1}, {0, 0, 0.6F}, fork, mix(fork, top, 0.5F), top},
                1.25F * m_shape.trunkRadiusM, 0.04F, 7);
        for (std::size_t index = clumps.size() / 3; index < clumps.size(); index += 2) {
            const Vector3f& end = clumps[index];
            const Vector3f root =
                mix(fork, top,
                    std::clamp((end.z() - 2.5F - fork.z()) / (top.z() - fork.z()), -0.05F, 0.7F));
            addWood(
                {root,
                 mix(root, end, 0.5F) + Vector3f(between(-0.4F, 0.4F), between(-0.4F, 0.4F), -0.3F),
                 end},
                0.42F * m_shape.trunkRadiusM, 0.03F, 4);
        }
    }

    void addWood(const std::vector<Vector3f>& path, float fromRadiusM, float toRadiusM,
                 std::uint32_t sides) {
        const Vector3f axis = (path.back() - path.front()).normalized();
        const Vector3f across = axis.unitOrthogonal();
        for (std::size_t ring = 0; ring < path.size(); ++ring) {
            const float radiusM =
                mix(fromRadiusM, toRadiusM,
                    static_cast<float>(ring) / static_cast<float>(path.size() - 1));
            const float shade =
                m_shape.foliage == Foliage::Bark
                    ? 1
                    : mix(1.0F, 0.45F, smoothstep(0.0F, m_shape.crownBaseM + 2, path[ring].z()));
            for (std::uint32_t side = 0; side <= sides; ++side) {
                const float turn = static_cast<float>(side) / static_cast<float>(sides);
                const Vector3f outward =
                    across * std::cos(6.283F * turn) + axis.cross(across) * std::sin(6.283F * turn);
                if (const std::uint32_t own = nextCorner(); ring > 0 && side < sides)
                    addQuad(own - sides - 1, own - sides, own + 1, own);
                m_model.corners.push_back({path[ring] + radiusM * outward,
                                           {0, 0},
                                           outward,
                                           {turn, (path[ring] - path[0]).norm() / 2, 0},
                                           shade * m_wood});
            }
        }
    }

    /// Less of the sky reaches what lies deep in the crown, or low.
    Eigen::Array3f leafAlbedo(float outward, float rise) {
        const float drier = between(-0.12F, 0.12F);
        return linearOf(m_shape.leaves) * Eigen::Array3f(1 + drier, 1, 1 - drier) *
               between(0.85F, 1.15F) * (0.35F + 0.75F * smoothstep(0.3F, 1.0F, outward)) *
               (0.85F + 0.3F * rise);
    }

    void addLeaves(const Vector3f& place, float halfM, const Vector3f& bulge) {
        const Vector3f inCrown = (place - m_middle).cwiseQuotient(m_half);
        const Eigen::Array3f albedo = leafAlbedo(inCrown.norm() + 0.3F * bulge.z(), inCrown.z());
        const Eigen::Rotation2Df turn(between(0, 6.283F));
        addQuad(nextCorner(), nextCorner() + 1, nextCorner() + 2, nextCorner() + 3);
        for (const Vector2f& corner :
             {Vector2f(-1, -1), Vector2f(1, -1), Vector2f(1, 1), Vector2f(-1, 1)})
            m_model.corners.push_back({place,
                                       turn * corner * halfM,
                                       inCrown + bulge,
                                       {corner.x() / 2 + 0.5F, corner.y() / 2 + 0.5F,
                                        static_cast<float>(m_shape.foliage)},
                                       albedo});
    }

    void addBough(float heightM, const Vector3f& outward, float lengthM, float roll) {
        const Vector3f along = outward - Vector3f(0, 0, between(0.25F, 0.55F));
        const Vector3f across =
            (outward.cross(Vector3f::UnitZ()) * std::cos(roll) + Vector3f(0, 0, std::sin(roll))) *
            (0.3F * lengthM + 0.3F);
        const float rise = (heightM - m_middle.z()) / m_half.z();
        addQuad(nextCorner(), nextCorner() + 1, nextCorner() + 2, nextCorner() + 3);
        for (const Vector2f& corner :
             {Vector2f(0, -1), Vector2f(1, -1), Vector2f(1, 1), Vector2f(0, 1)})
            m_model.corners.push_back(
                {Vector3f(0, 0, heightM) + along * lengthM * corner.x() + across * corner.y(),
                 {0, 0},
                 (outward + Vector3f(0, 0, 0.35F)) * (0.25F + 0.7F * corner.x()),
                 {corner.x(), corner.y() / 2 + 0.5F, static_cast<float>(Foliage::Spray)},
                 leafAlbedo(0.35F + 0.75F * corner.x(), rise)});
    }

    TreeModel& m_model;
    const TreeShape& m_shape;
    RandomStream m_random;
    Vector3f m_half; ///< Of the crown.
    Vector3f m_middle;
    Eigen::Array3f m_wood = linearOf(m_shape.bark);
};

} // namespace

const TreeShape& shapeOf(Species species) {
    static const std::array<TreeShape, speciesCount> shapes{
        {{13, 2.2F, 5.4F, 0.36F, Foliage::BroadLeaves, {82, 98, 56}, {98, 90, 80}},
         {15, 2.4F, 4.6F, 0.3F, Foliage::BroadLeaves, {84, 104, 58}, {112, 108, 100}},
         {13.5F, 3, 3.2F, 0.17F, Foliage::SmallLeaves, {98, 114, 66}, {196, 192, 182}},
         {16, 1.6F, 3.7F, 0.26F, Foliage::Spray, {66, 84, 56}, {88, 78, 70}},
         {15, 7.5F, 4, 0.24F, Foliage::Tufts, {76, 92, 60}, {116, 96, 82}},
         {2.7F, -0.5F, 1.75F, 0, Foliage::SmallLeaves, {80, 98, 56}, {104, 92, 78}},
         {4.2F, 0, 1.2F, 0.28F, Foliage::Bark, {84, 74, 64}, {84, 74, 64}}}};
    return shapes.at(static_cast<std::size_t>(species));
}

TreeModel::TreeModel(Species species) {
    TreeGrower grower(*this, species);
    if (species == Species::Snag)
        grower.growSnag();
    else if (shapeOf(species).isCone())
        grower.growCone();
    else
        grower.growRound(species == Species::Bush ? 12 : 30);
}

} // namespace terrastage
