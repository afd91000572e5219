#include "core/scenery/SceneryBatch.h"

#include "core/actors/Bearings.h"

namespace terrastage {

namespace {

using Eigen::Array3f;
using Eigen::Vector3f;

Array3f albedoOf(const Rgb& colour) {
    return (Array3f(colour[0], colour[1], colour[2]) / 255).square();
}

/// How one thing's facets are lit.
struct Coat {
    Array3f livery;
    float soot;
    float shade;
    float sunShare; ///< That gets past the hills.
    float warmth;   ///< For a thermal camera: 0 is black and 1 white.
};

class SceneryBatcher {
public:
    SceneryBatcher(SceneryBatch& sceneryBatch, const Scenery& scenery, GroundReader& ground,
                   const Lighting& lighting, const GatherRequest& request, double effort)
        : m_sceneryBatch(sceneryBatch), m_scenery(scenery), m_ground(ground), m_lighting(lighting),
          m_daylight(lighting.daylight), m_toSun(m_daylight.toSun.cast<float>()),
          m_request(request), m_eye(request.view.camera.eye), m_effort(effort) {}

    void add(const SceneObject& thing) {
        m_eye = eyeFor(m_request.view.camera.eye, thing.foot);
        const Caster& caster = place(thing);
        const Coat coat = coatOf(thing);
        addFacets(caster.model, coat, {});
        const auto reach = castsShadow(thing, coat) ? std::optional(reachOf(thing)) : std::nullopt;
        if (reach)
            m_sceneryBatch.shadows.add(caster, m_placed, m_toSun, *reach);
        if (!thing.record || !thing.record->kind.hasCloth())
            return;
        const Caster& sheet = addCloth(thing, coat);
        if (reach)
            m_sceneryBatch.shadows.add(sheet, m_placed, m_toSun, *reach);
    }

private:
    /// Chooses its model, and puts that model's points where they are.
    const Caster& place(const SceneObject& thing) {
        if (thing.structure) {
            m_placed = thing.structure->model.points;
            for (const Vector3f foot = (thing.foot - m_eye).cast<float>();
                 Vector3f & point : m_placed)
                point += foot;
            return *thing.structure;
        }
        const ModelLods& lods = m_scenery.lodsOf(*thing.kind);
        const Caster& caster = lods.casters[finenessOf(thing, lods)];
        posePoints(thing, caster.model, m_request.time, m_eye, m_placed);
        return caster;
    }

    /// The largest come first, and once they have used up the budget the rest are coarser.
    std::size_t finenessOf(const SceneObject& thing, const ModelLods& lods) const {
        constexpr double budget = 12'000; // corners
        const auto used =
            static_cast<double>(m_sceneryBatch.sunlit.size() + m_sceneryBatch.shaded.size());
        // The parts of a slender thing are thinner than its height would suggest.
        const double stoutness =
            std::min(1.0, 2 * std::cbrt(thing.sizeM.prod()) / thing.sizeM.maxCoeff());
        const double sizePx = thing.sizePx * stoutness * (lods.isOwn ? 0.7 : 1) *
                              (thing.record ? 1 : 0.4) / (1 + square(used / (budget * m_effort)));
        return (sizePx < 70 ? 1 : 0) + (sizePx < 22 ? 1 : 0);
    }

    bool castsShadow(const SceneObject& thing, const Coat& coat) {
        constexpr double maxTreeShadows = 60;

        if (m_toSun.z() < 0.06F || coat.sunShare < 0.5F || m_daylight.look == Look::Thermal)
            return false;
        if (thing.structure)
            return thing.sizePx > 24 && ++m_structureShadows < maxTreeShadows * m_effort;
        return thing.record ? thing.sizePx > 5
                            : thing.sizePx > 45 && ++m_treeShadows < maxTreeShadows * m_effort;
    }

    /// Just under the ground wherever its shadow falls, since volumes cost by their area.
    ShadowVolumes::Reach reachOf(const SceneObject& thing) {
        const Vec3& toSun = m_daylight.toSun;
        const bool isStrewn = thing.damage >= 1;
        const double widthM = isStrewn ? 2 * thing.sizeM.maxCoeff()
                                       : thing.sizeM.head<2>().maxCoeff() / 2 + 2 * thing.scale;
        const Vec2 away = toSun.z() < 0.999 ? Vec2(-toSun.head<2>().normalized()) : Vec2::UnitX();
        const auto riseAt = [&](double alongM, double acrossM) {
            return m_ground.heightM(thing.pose.place + away * alongM + rightOf(away) * acrossM) -
                   thing.foot.z();
        };

        // Downhill a shadow may never land, and is cut short.
        const double runPerDrop = toSun.head<2>().norm() / toSun.z();
        const double longestM = 3 * thing.sizeM.z() * runPerDrop;
        double lengthM = 0;
        for (int round = 0; round < 4; ++round)
            lengthM =
                std::clamp((thing.sizeM.z() - riseAt(lengthM, 0)) * runPerDrop, lengthM, longestM);
        const double endM = lengthM + widthM;
        const Vec2 slope(std::max(riseAt(endM, 0) / endM, -0.7 / (runPerDrop + 1e-3)),
                         (riseAt(lengthM / 2, widthM) - riseAt(lengthM / 2, -widthM)) /
                             (2 * widthM));
        double lowestM = 0;
        for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0}) {
            const double alongM = mix(-widthM, endM, share);
            for (const double acrossM : {-widthM, 0.0, widthM})
                lowestM =
                    std::min(lowestM, riseAt(alongM, acrossM) - slope.dot(Vec2(alongM, acrossM)));
        }

        const Vec3 foot = thing.foot - m_eye;
        const double meshErrorM = 0.1 + 2 * foot.norm() / m_request.view.focalPx();
        const double depthM = std::min(meshErrorM - 1.2 * lowestM, 3 * thing.sizeM.maxCoeff());
        const Vec3 normal =
            withHeight(-away * slope.x() - rightOf(away) * slope.y(), 1).normalized();

        // From the eye to the ray that passes through the thing's middle.
        const Vec3 middle = foot + Vec3(0, 0, thing.sizeM.z() / 2);
        const double gapM = (middle - toSun * std::max(0.0, middle.dot(toSun))).norm();
        return {{normal.cast<float>(), Vector3f((foot - Vec3(0, 0, depthM)).cast<float>())},
                m_request.capsAllShadows || (isStrewn && thing.record) ||
                    gapM < widthM + thing.sizeM.z() / 2 + 2,
                lengthM >= longestM};
    }

    Coat coatOf(const SceneObject& thing) const {
        const Vec2 cells = m_ground.lattice().toCells(thing.pose.place) *
                           powerOfTwo(m_lighting.overview->window.level);
        const bool isActor = thing.record && thing.record->entity.role == Role::Actor;
        const double burning = thing.damage >= 1 ? std::exp(-thing.sinceHitS / 300) : 0;
        const double warmth =
            isActor ? mix(thing.damage >= 1 ? 0.4 : 0.8, 1.1, burning) : 0.36 + 0.2 * burning;
        return {thing.record ? albedoOf(colourOfSide(thing.record->entity.side)) : Array3f::Zero(),
                sootOn(thing), thing.shade,
                static_cast<float>(
                    m_lighting.sunlit.clamped(static_cast<int>(std::lround(cells.x())),
                                              static_cast<int>(std::lround(cells.y())))) /
                    255,
                static_cast<float>(thing.record || thing.structure ? warmth : 0.27)};
    }

    /// `normal` is a unit vector toward the eye. Cloth lets some sun through.
    Array3f lightOn(const Array3f& albedo, const Vector3f& normal, const Coat& coat,
                    bool isThin) const {
        const float facing = normal.dot(m_toSun);
        const float sun =
            coat.sunShare * (facing > 0 || !isThin ? std::max(facing, 0.0F) : -0.35F * facing);
        if (m_daylight.look == Look::Thermal)
            return Array3f::Constant(square(coat.warmth * (1.1F - albedo.mean()) + 0.12F * sun));
        // The sunlit ground lights what faces sideways and down.
        const float bounce = 0.16F * (1 - normal.z()) * std::max(m_toSun.z(), 0.0F) * coat.sunShare;
        return albedo *
               (m_daylight.sun * (sun + bounce) + m_daylight.sky * (0.75F + 0.25F * normal.z()));
    }

    /// With `normals`, one for each point, the shading is smooth.
    void addFacets(const Model& model, const Coat& coat, std::span<const Vector3f> normals) {
        const Array3f soot(0.014F, 0.012F, 0.011F);
        for (const Facet& facet : model.facets) {
            const auto& [a, b, c] = facet.corners;
            Vector3f normal = (m_placed[b] - m_placed[a]).cross(m_placed[c] - m_placed[a]);
            const float side = normal.dot(m_placed[a]) < 0 ? 1 : -1;
            if (side < 0 && !model.isTwoSided)
                continue;
            normal = side * normal.normalized();
            const Array3f albedo =
                coat.shade * mix<Array3f>(facet.isLivery ? coat.livery : albedoOf(facet.colour),
                                          soot, coat.soot);
            const Array3f flat = lightOn(albedo, normal, coat, false);
            auto& corners = normal.dot(m_toSun) * coat.sunShare > 0.15F ? m_sceneryBatch.sunlit
                                                                        : m_sceneryBatch.shaded;
            for (const std::uint32_t corner : facet.corners)
                corners.push_back(
                    {m_placed[corner],
                     normals.empty() ? flat : lightOn(albedo, side * normals[corner], coat, true)});
        }
    }

    const Caster& addCloth(SceneObject thing, const Coat& coat) {
        const Drapery drapery = m_scenery.draperyOf(*thing.record);
        const ClothPoints places = drapery.at(m_request.time);
        thing.pose.heading = drapery.heading();
        const Eigen::Matrix3d frame = standingFrameOf(thing);
        const double sizePx = thing.sizePx * (drapery.kind().turnsWithWind ? 0.4 : 1);
        const std::size_t fineness = (sizePx < 36 ? 1 : 0) + (sizePx < 14 ? 1 : 0);
        const int stride = ClothKind::strideOf(fineness);

        m_placed.clear();
        std::vector<Vector3f> normals;
        for (int y = 0; y < ClothKind::rows; y += stride) {
            for (int x = 0; x < ClothKind::columns; x += stride) {
                const Vec3 own = places[y * ClothKind::columns + x].head<3>().cast<double>();
                Vec3 place = thing.foot + frame * own;
                // It was simulated over level ground, and lies on the real one.
                const double groundM = m_ground.heightM(place.head<2>());
                place.z() = mix(groundM + thing.scale * own.z() + 0.05,
                                std::max(place.z(), groundM + 0.05), smoothstep(0.0, 2.0, own.z()));
                m_placed.emplace_back((place - m_eye).cast<float>());
                normals.emplace_back(
                    (frame.cast<float>() * normalAt(places, ClothKind::columns, x, y).head<3>())
                        .normalized());
            }
        }
        const Caster& sheet = drapery.kind().sheets[fineness];
        addFacets(sheet.model, coat, normals);
        return sheet;
    }

    SceneryBatch& m_sceneryBatch;
    const Scenery& m_scenery;
    GroundReader& m_ground;
    const Lighting& m_lighting;
    const Daylight& m_daylight;
    Vector3f m_toSun;
    const GatherRequest& m_request;
    Vec3 m_eye; ///< For the thing at hand: see `eyeFor`.
    double m_effort;
    int m_treeShadows = 0;
    int m_structureShadows = 0;
    std::vector<Vector3f> m_placed;
};

} // namespace

void SceneryBatch::stage(const Scenery& scenery, const Ground& ground, const Lighting& lighting,
                         const GatherRequest& request, double effort) {
    sunlit.clear();
    shaded.clear();
    shadows.clear();
    ends.clear();
    GroundReader reader(ground);
    SceneryBatcher stager(*this, scenery, reader, lighting, request, effort);
    for (const SceneObject& thing : gatherThings(scenery, reader, request)) {
        stager.add(thing);
        ends.push_back({sunlit.size(), shaded.size(), shadows.points.size(), shadows.capped.size(),
                        shadows.open.size()});
    }
}

} // namespace terrastage
