#include "core/scenery/SceneryBatch.h"

#include "core/actors/Bearings.h"
#include "core/actors/sight/Sight.h"
#include "core/scenery/Warmth.h"

namespace terrastage {

namespace {

using Eigen::Array3f;
using Eigen::Vector3f;

/// How one thing's facets are lit.
struct Appearance {
    Array3f livery;
    float soot;
    float shade;
    float sunShare; ///< That gets past the hills, trees and buildings.
    float dust;     ///< On its lower parts.
    std::optional<Warmth> warmth;
};

class SceneryBatcher {
public:
    SceneryBatcher(SceneryBatch& sceneryBatch, const Scenery& scenery, GroundReader& ground,
                   const Lighting& lighting, const GatherRequest& request, double effort)
        : m_sceneryBatch(sceneryBatch), m_scenery(scenery), m_ground(ground), m_lighting(lighting),
          m_daylight(lighting.daylight), m_toSun(m_daylight.toSun.cast<float>()),
          m_request(request), m_eye(request.view.camera.eye), m_effort(effort) {}

    bool isSplat(const SceneObject& thing) const {
        return m_request.splatsSmallActors && thing.sizePx < splatPx && thing.record &&
               thing.record->entity.role == Role::Actor;
    }

    /// Gives the share of it that can be seen.
    float addAsSplats(const SceneObject& thing) {
        m_eye = eyeFor(m_request.view.camera.eye, thing.foot);
        const Caster& caster = place(thing);
        m_small.clear();
        addFacets(caster.model, appearanceOf(thing), {}, &m_small);
        const float share = seenShareOf(thing);
        addSplats(m_small, m_request.view, share, m_sceneryBatch.splats);
        return share;
    }

    void add(const SceneObject& thing) {
        m_eye = eyeFor(m_request.view.camera.eye, thing.foot);
        const Caster& caster = place(thing);
        const Appearance appearance = appearanceOf(thing);
        addFacets(caster.model, appearance, {});
        if (thing.record && thing.sizePx > 8 && thing.record->keepsToGround() &&
            !thing.record->kind.hasCloth() && thing.sizeM.z() < 4 * thing.sizeM.y())
            addContactShadow(thing, m_ground, m_request.view.camera.eye, m_sceneryBatch.decals);
        const auto reach =
            castsShadow(thing, appearance) ? std::optional(reachOf(thing)) : std::nullopt;
        if (reach)
            m_sceneryBatch.shadows.add(caster, m_placed, m_toSun, *reach);
        if (!thing.record || !thing.record->kind.hasCloth())
            return;
        const Caster& sheet = addCloth(thing, appearance);
        if (reach)
            m_sceneryBatch.shadows.add(sheet, m_placed, m_toSun, *reach);
    }

private:
    /// A pixel is too wide to tell what stands before it. Smoke and haze are left to be drawn.
    float seenShareOf(const SceneObject& thing) {
        const Cover cover{m_scenery.materials(), m_scenery.blasts(),         m_scenery.solids(), {},
                          m_request.time,        {{.visibilityM = HUGE_VAL}}};
        const auto isSeenAt = [&](double share) {
            return cover.isClear(m_request.view.camera.eye,
                                 thing.foot + Vec3(0, 0, share * thing.sizeM.z()), m_ground);
        };
        if (isSeenAt(0.3))
            return 1;
        if (!isSeenAt(0.9))
            return 0;
        return isSeenAt(0.6) ? 0.55F : 0.25F;
    }

    /// Chooses its model, and puts that model's points where they are.
    const Caster& place(const SceneObject& thing) {
        if (thing.structure) {
            m_placed = thing.structure->model.points;
            m_turn.setIdentity();
            if (thing.opening < 1)
                narrowOpenings(thing.structure->model, thing.opening);
            for (const Vector3f foot = (thing.foot - m_eye).cast<float>();
                 Vector3f & point : m_placed)
                point = foot + point.cwiseProduct(Vector3f(1, 1, point.z() > 0 ? thing.rise : 1));
            return *thing.structure;
        }
        const ModelLods& lods = m_scenery.lodsOf(*thing.kind);
        const Caster& caster = lods.casters[finenessOf(thing, lods)];
        m_turn = posePoints(thing, caster.model, m_request.time, m_eye, m_placed);
        return caster;
    }

    /// Of a window or a door, from either of its two triangles.
    static Vector3f middleOfPanel(const Facet& facet, const Skin& skin,
                                  std::span<const Vector3f> points) {
        return (points[facet.corners[0]] + points[facet.corners.at(skin.uvs[1].y() > 0 ? 1 : 2)]) /
               2;
    }

    void narrowOpenings(const Model& model, float share) {
        for (std::size_t index = 0; index < model.skins.size(); ++index) {
            const Skin& skin = model.skins[index];
            if (skin.texture != static_cast<int>(Coat::Window) &&
                skin.texture != static_cast<int>(Coat::Door))
                continue;
            const Vector3f middle = middleOfPanel(model.facets[index], skin, model.points);
            for (const std::uint32_t point : model.facets[index].corners)
                m_placed[point] = mix(middle, model.points[point], share);
        }
    }

    /// The largest come first, and once they have used up the budget the rest are coarser.
    std::size_t finenessOf(const SceneObject& thing, const ModelLods& lods) const {
        constexpr double budget = 12'000; // corners
        const auto used =
            static_cast<double>(m_sceneryBatch.sunlit.size() + m_sceneryBatch.shaded.size());
        // The parts of a slender thing are thinner than its height would suggest.
        const double stoutness =
            std::min(1.0, 2 * std::cbrt(thing.sizeM.prod()) / thing.sizeM.maxCoeff());
        const double sizePx = thing.sizePx * stoutness * (lods.isOwn ? 0.7 : 1) /
                              (1 + square(used / (budget * m_effort)));
        return (sizePx < 70 ? 1 : 0) + (sizePx < 22 ? 1 : 0);
    }

    bool castsShadow(const SceneObject& thing, const Appearance& appearance) {
        const bool isSunny = m_toSun.z() >= 0.06F && appearance.sunShare >= 0.4F &&
                             m_daylight.sun.sum() > 0.05F * m_daylight.sky.sum();
        return isSunny && !thing.hasBakedShadow && thing.sizePx > (thing.structure ? 24 : 5);
    }

    /// Under a wood or behind a house the pages know it, and elsewhere the hills do.
    float sunShareOn(const SceneObject& thing) const {
        const float pastHills = m_lighting.sunShareAt(m_ground.lattice().toCells(thing.pose.place));
        if (!m_request.pages || thing.structure || !thing.record->keepsToGround())
            return pastHills;
        float sum = 0;
        for (const double share : {-0.4, 0.0, 0.4})
            sum += static_cast<float>(
                m_request.pages->at(thing.pose.place + thing.pose.heading * share * thing.sizeM.y())
                    .grain.sun);
        return std::min(pastHills, sum / (2.4F * 255));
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

    Appearance appearanceOf(const SceneObject& thing) const {
        const bool isActor = thing.record && thing.record->entity.role == Role::Actor;
        return {
            thing.record ? linearOf(colourOfSide(thing.record->entity.side)) : Array3f::Zero(),
            sootOn(thing),
            thing.record
                ? static_cast<float>(1 + 0.14 * signedRandom(hashRange(thing.record->entity.id)))
                : 1,
            sunShareOn(thing),
            isActor && !thing.record->kind.flies() ? 0.4F : 0,
            m_daylight.infrared
                ? std::optional<Warmth>(std::in_place, thing, m_request.time, *m_daylight.infrared)
                : std::nullopt};
    }

    /// `normal` is a unit vector toward the eye. Cloth lets some sun through.
    Array3f lightOn(const Array3f& albedo, const Vector3f& normal, const Appearance& appearance,
                    bool isThin) const {
        const float facing = normal.dot(m_toSun);
        const float sun = appearance.sunShare *
                          (facing > 0 || !isThin ? std::max(facing, 0.0F) : -0.35F * facing);
        // The sunlit ground lights what faces sideways and down.
        const float bounce =
            0.16F * (1 - normal.z()) * std::max(m_toSun.z(), 0.0F) * appearance.sunShare;
        return albedo *
               (m_daylight.sun * (sun + bounce) + m_daylight.sky * (0.75F + 0.25F * normal.z()));
    }

    /// Light, or in the infrared its excess over the air's.
    Array3f leaving(const Array3f& own, const Appearance& appearance, const Vector3f& point,
                    const Vector3f& normal, const Skin& skin, bool isThin) const {
        const Array3f albedo = weathered(own, appearance, point.z());
        if (!appearance.warmth)
            return lightOn(albedo, normal, appearance, isThin);
        const float sun = m_toSun.z() > 0 ? std::max(normal.dot(m_toSun), 0.0F) : 0;
        return Array3f::Constant(appearance.warmth->excessAt(
            point, normal.z(), std::min(albedo.mean(), 0.8F), appearance.sunShare * sun,
            skin.isOwn() ? Coat::Plain : static_cast<Coat>(skin.texture)));
    }

    std::vector<LitCorner>& listFor(const Vector3f& normal, const Appearance& appearance) {
        return normal.dot(m_toSun) * appearance.sunShare > 0.15F ? m_sceneryBatch.sunlit
                                                                 : m_sceneryBatch.shaded;
    }

    /// With `normals`, one for each point, the shading is smooth. With `plainly`, the corners go
    /// there, and have no textures.
    void addFacets(const Model& model, const Appearance& appearance,
                   std::span<const Vector3f> normals, std::vector<LitCorner>* plainly = nullptr) {
        static const Skin plain;
        const int firstTexture = plainly ? -1 : addTextures(model);
        for (std::size_t index = 0; index < model.facets.size(); ++index) {
            const Facet& facet = model.facets[index];
            const auto& [a, b, c] = facet.corners;
            Vector3f normal = (m_placed[b] - m_placed[a]).cross(m_placed[c] - m_placed[a]);
            const float side = normal.dot(m_placed[a]) < 0 ? 1 : -1;
            if (side < 0 && !model.isTwoSided)
                continue;
            normal = side * normal.normalized();

            const Skin& skin = model.skins.empty() ? plain : model.skins[index];
            addLamp(facet, skin, model.points[a], normal);
            const int texture = textureOf(skin, firstTexture);
            const Array3f own =
                facet.isLivery ? appearance.livery
                               : linearOf(texture >= Skin::firstOwn ? skin.tint : facet.colour);
            auto& corners = plainly ? *plainly : listFor(normal, appearance);
            for (std::size_t corner = 0; corner < 3; ++corner) {
                const std::uint32_t point = facet.corners.at(corner);
                const Vector3f smooth =
                    normals.empty() ? Vector3f(m_turn * skin.normals.at(corner)).normalized()
                                    : normals[point];
                corners.push_back(
                    {m_placed[point],
                     leaving(own, appearance, ownPlaceOf(model, point),
                             smooth.isZero() ? normal : side * smooth, skin, !normals.empty()),
                     {skin.uvs.at(corner).x(), skin.uvs.at(corner).y(),
                      static_cast<float>(texture)}});
            }
        }
    }

    /// Some windows are lit from within as the sun sets, each at its own time.
    void addLamp(const Facet& facet, const Skin& skin, const Vector3f& corner,
                 const Vector3f& normal) {
        if (m_daylight.lamps == 0 || skin.texture != static_cast<int>(Coat::Window))
            return;
        const auto chance = static_cast<float>(
            unitRandom(hashOf(double{corner.x()}, double{corner.y()}, double{corner.z()})));
        if (chance >= m_daylight.lamps)
            return;
        const Vector3f middle = middleOfPanel(facet, skin, m_placed);
        for (const std::uint32_t point : facet.corners) {
            const float upper = m_placed[point].z() > middle.z() ? 1.3F : 0.6F;
            m_sceneryBatch.shaded.push_back(
                {mix(middle, m_placed[point], 0.72F) + 0.02F * normal,
                 Array3f(0.9F, 0.56F, 0.22F) * (0.9F - 2 * chance) * upper,
                 {0, 0, 0}});
        }
    }

    /// A model with no skins, such as cloth, counts as clear of the ground.
    static Vector3f ownPlaceOf(const Model& model, std::uint32_t point) {
        return model.skins.empty() ? Vector3f(0, 0, 2) : model.points[point];
    }

    /// Low on a thing there is dust, and less of the sky.
    static Array3f weathered(const Array3f& albedo, const Appearance& appearance, float heightM) {
        const Array3f soot(0.062F, 0.044F, 0.034F); // over rust
        const Array3f dust(0.17F, 0.14F, 0.1F);
        const float lowness = smoothstep(1.5F, 0.0F, heightM);
        return appearance.shade * (1 - 0.22F * lowness) *
               mix<Array3f>(mix(albedo, dust, appearance.dust * lowness), soot, appearance.soot);
    }

    /// Gives the number in the batch of its first, or -1 where there is no room for them.
    int addTextures(const Model& model) {
        constexpr std::size_t maxInView = 64;
        auto& textures = m_sceneryBatch.textures;
        if (model.textures.empty())
            return -1;
        const auto same = std::search(
            textures.begin(), textures.end(), model.textures.begin(), model.textures.end(),
            [](const auto* held, const auto& own) { return held->hash == own.hash; });
        const auto first = static_cast<std::size_t>(same - textures.begin());
        if (first + model.textures.size() > maxInView)
            return -1;
        for (std::size_t index = textures.size() - first; index < model.textures.size(); ++index)
            textures.push_back(&model.textures[index]);
        return static_cast<int>(first);
    }

    /// Paint and pictures say nothing of warmth.
    int textureOf(const Skin& skin, int firstTexture) const {
        if (isInfrared(m_daylight.look) || (skin.isOwn() && firstTexture < 0))
            return 0;
        return skin.texture + (skin.isOwn() ? firstTexture : 0);
    }

    const Caster& addCloth(SceneObject thing, const Appearance& appearance) {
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
        addFacets(sheet.model, appearance, normals);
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
    Eigen::Matrix3f m_turn = Eigen::Matrix3f::Identity();
    std::vector<Vector3f> m_placed;
    std::vector<LitCorner> m_small;
};

} // namespace

void SceneryBatch::stage(const Scenery& scenery, const Ground& ground, const Lighting& lighting,
                         const GatherRequest& request, double effort) {
    sunlit.clear();
    shaded.clear();
    shadows.clear();
    ends.clear();
    decals.clear();
    splats.clear();
    textures.clear();
    GroundReader reader(ground);
    SceneryBatcher stager(*this, scenery, reader, lighting, request, effort);
    const auto end = [this](const ActorRecord* record, float seenShare) {
        ends.push_back({sunlit.size(), shaded.size(), shadows.points.size(), shadows.capped.size(),
                        shadows.open.size(), decals.size(), splats.size(), record, seenShare});
    };
    for (const SceneObject& thing : gatherThings(scenery, reader, request)) {
        if (stager.isSplat(thing)) {
            end(thing.record, stager.addAsSplats(thing));
        } else {
            stager.add(thing);
            end(thing.record, 1);
        }
    }
    for (const RutRun& run : gatherRuts(scenery, reader, request.view, request.time)) {
        addRuts(run, reader, request.view.camera.eye, lighting.daylight.toSun, decals);
        end(nullptr, 1);
    }
}

} // namespace terrastage
