#pragma once

#include "core/scenery/Scenery.h"
#include "core/scenery/ShadowVolumes.h"

namespace terrastage {

/// One actor, prop or structure at one moment.
struct SceneObject {
    const std::string* kind = nullptr;
    const ActorRecord* record = nullptr; ///< Null for a structure.
    Vec3 sizeM = Vec3::Ones();
    double scale = 1;
    ActorPose pose = {};
    Vec3 foot = Vec3::Zero();
    Vec2 slope = Vec2::Zero();             ///< Of the ground: to its right, and ahead.
    std::optional<Attitude> attitude = {}; ///< While it is in the air.

    double damage = 0;
    double damageBefore = 0;   ///< Its last hit.
    Vec2 away = Vec2::UnitY(); ///< The way that the shock went.
    double sinceHitS = 0;

    double sizePx = 0;
    /// A building's or a span's own model, on the map's axes. It then has no kind.
    std::shared_ptr<const Caster> structure = {};
    bool hasBakedShadow = false;
    // From afar a building grows out of the ground, and then its windows open, so that nothing
    // pops.
    float rise = 1;
    float opening = 1;

    /// Eases in after a hit.
    double shownDamage() const {
        return mix(damageBefore, damage, smoothstep(0.0, 0.7, sinceHitS));
    }
};

/// What a hut becomes once it has fallen. No model of the user's can have this name.
inline const std::string ruinKind = "a ruin";

SceneObject thingOf(const ActorRecord& record, Time time);

/// From its model's space to the map's, less its foot, as it would stand unharmed.
Eigen::Matrix3d standingFrameOf(const SceneObject& thing);

/// Its model's points, relative to `origin`: leaning, toppled or flattened as its damage has left
/// it.
/// Returns how it has turned them, for their normals.
Eigen::Matrix3f posePoints(const SceneObject& thing, const Model& model, Time time,
                           const Vec3& origin, std::vector<Eigen::Vector3f>& placed);

/// How much of its colour has given way to soot.
float sootOn(const SceneObject& thing);

} // namespace terrastage
