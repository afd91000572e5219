#include "core/terrain/shading/CraterMarks.h"

#include "core/terrain/materials/Coverage.h"
#include "core/terrain/shading/Patchiness.h"

namespace terrastage {

namespace {

constexpr double rayReach = 4.5; // in radii

bool isCrater(const Change& change) {
    return change.isBlast && change.flattenCells > 0;
}

void gatherMarking(const ReliefNode* node, const PageKey& page, const Cutoff& cutoff,
                   std::vector<const Change*>& changes) {
    constexpr std::size_t maxInBlock = 24; // the earlier are buried
    // A crater is 8 to 16 samples in radius, and writes the blocks within two and a half radii.
    constexpr double marginInSamples = 16 * (rayReach - 2.5);
    if (!node || !node->changedBy(cutoff) ||
        !grown(node->key().box(), marginInSamples * spacingOf(node->key().level))
             .intersects(page.box()))
        return;
    const auto writes = node->writesAt(cutoff);
    for (const ReliefNode::Write& write : writes.last(std::min(writes.size(), maxInBlock)))
        if (write.change->level == node->key().level &&
            grown(write.change->inCells.bounds(), (rayReach - 2.5) * write.change->flattenCells)
                .intersects(page.box()))
            changes.push_back(write.change);
    for (int quadrant = 0; quadrant < 4 && node->key().level <= page.level; ++quadrant)
        gatherMarking(node->child(quadrant), page, cutoff, changes);
}

class CraterMarker {
public:
    CraterMarker(const Change& crater, const Lattice& lattice, const Vec3& toSun)
        : m_centre(crater.footprint.from), m_radiusM(crater.flattenCells * lattice.cellM),
          m_steepness(static_cast<float>(std::clamp(-crater.summary.lowM / m_radiusM, 0.05, 0.55))),
          m_toSun(toSun.head<2>().normalized().cast<float>()),
          m_sunRise(static_cast<float>(toSun.z() / std::max(toSun.head<2>().norm(), 1e-3))),
          m_seed(200 * Vec2(unitRandom(crater.recipe), unitRandom(scramble(crater.recipe)))) {}

    void mark(const Lattice& texels, Grid<CraterMark>& marks) const {
        const float presence = smoothstep(1.5F, 5.0F, static_cast<float>(m_radiusM / texels.cellM));
        const Eigen::AlignedBox2i part =
            samplesUnder(boxAround(m_centre, rayReach * m_radiusM), texels);
        for (int y = part.min().y(); y <= part.max().y(); ++y) {
            for (int x = part.min().x(); x <= part.max().x(); ++x) {
                const Vec2 offset = (texels.toMap(Vec2(x, y)) - m_centre) / m_radiusM;
                const auto radii = static_cast<float>(offset.norm());
                if (radii < 1.1F)
                    markBowl(offset, radii, presence, marks(x, y));
                else if (radii < rayReach)
                    markRays(offset / radii, radii, presence, marks(x, y));
            }
        }
    }

private:
    void markRays(const Vec2& direction, float radii, float presence, CraterMark& mark) const {
        const float ray = patchiness(m_seed + direction * 17) +
                          0.8F * patchiness(m_seed + direction * (48 + radii));
        const float end =
            std::min(2.3F + 2.3F * std::max(ray, -0.2F), static_cast<float>(rayReach));
        const float spatter = 0.13F * smoothstep(static_cast<float>(rayReach), 3.0F, radii);
        mark.ejecta = std::max(mark.ejecta,
                               presence * std::max(0.75F * smoothstep(end, 0.9F, radii), spatter));
        mark.depth *= 1 - smoothstep(1.7F, 1.1F, radii); // which buries an older bowl's wall
    }

    // The bowl is taken to be a parabola on level ground, within a lip of uneven height.
    void markBowl(const Vec2& offset, float radii, float presence, CraterMark& mark) const {
        const Eigen::Vector2f place = offset.cast<float>();
        const float depth = std::max(0.0F, 1 - square(radii));
        const float toward = place.dot(m_toSun);
        const float toLip = std::sqrt(square(toward) + square(1.1F) - square(radii)) - toward;
        const float lip =
            0.2F + 0.14F * patchiness(m_seed + 22 * (place + m_toSun * toLip).cast<double>());
        const float clearance = toLip * m_sunRise / m_steepness - depth - lip;
        const CraterMark own{
            1 - presence * smoothstep(0.06F, -0.06F, clearance), 1 - presence * m_steepness * depth,
            presence * std::max(depth * (1 + 0.3F * patchiness(m_seed + 13 * offset)), 0.0F), 0};
        const float share = smoothstep(1.1F, 0.9F, radii);
        const float wasDug =
            std::max(smoothstep(0.0F, 0.1F, mark.depth), smoothstep(0.45F, 0.7F, mark.ejecta));
        mark = {mix(mark.sun, own.sun, share), mix(mark.sky, own.sky, share),
                mix(mark.depth, own.depth, share), mark.ejecta, std::max(mark.churn, wasDug)};
    }

    Vec2 m_centre;
    double m_radiusM;
    float m_steepness; ///< Its depth over its radius.
    Eigen::Vector2f m_toSun;
    float m_sunRise; ///< Over run.
    Vec2 m_seed;
};

} // namespace

std::vector<const Change*> changesMarking(const PageKey& key, const Ground& ground) {
    std::vector<const Change*> changes;
    gatherMarking(ground.relief.root(), key, ground.cutoff, changes);
    std::ranges::sort(changes);
    changes.erase(std::unique(changes.begin(), changes.end()), changes.end());
    std::ranges::sort(changes,
                      [](const Change* one, const Change* other) { return one->precedes(*other); });
    changes.erase(changes.begin(), std::ranges::find_if(changes, [](const Change* change) {
                      return isCrater(*change);
                  }));
    return changes;
}

Grid<CraterMark> markCraters(const PageKey& key, const Ground& ground, const Vec3& toSun) {
    const std::vector<const Change*> changes = changesMarking(key, ground);
    if (changes.empty())
        return {};
    const Lattice texels = texelsOf(ground.lattice().toMap(key.box()));
    Grid<CraterMark> marks(texels.columns, texels.rows);
    for (const Change* change : changes) {
        if (isCrater(*change)) {
            CraterMarker(*change, ground.lattice(), toSun).mark(texels, marks);
            continue;
        }
        const Eigen::AlignedBox2i part = samplesUnder(change->footprint.bounds(), texels);
        for (int y = part.min().y(); y <= part.max().y(); ++y)
            for (int x = part.min().x(); x <= part.max().x(); ++x)
                if (change->footprint.contains(texels.toMap(Vec2(x, y))))
                    marks(x, y) = {.ejecta = marks(x, y).ejecta};
    }
    return marks;
}

} // namespace terrastage
