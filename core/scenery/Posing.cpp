#include "core/scenery/Posing.h"

#include "core/actors/Bearings.h"

namespace terrastage {

namespace {

enum class Build {
    Vehicle, ///< Sits on the slope, and burns out.
    Shelter, ///< Is pushed over flat.
    Upright, ///< Stands plumb, and topples.
};

Build buildOf(const SceneObject& thing) {
    const std::string& kind = *thing.kind;
    if (!thing.record || thing.sizeM.z() > 1.8 * thing.sizeM.head<2>().maxCoeff())
        return Build::Upright;
    const bool isShelter =
        kind == "hut" || kind == ruinKind || kind == "tent" || thing.record->kind.hasCloth();
    return isShelter ? Build::Shelter : Build::Vehicle;
}

/// 0 until it is destroyed, and 1 once it has fallen.
double ruinOf(const SceneObject& thing) {
    return thing.damage >= 1
               ? square(std::min(1.0, thing.sinceHitS / (0.2 * std::sqrt(thing.sizeM.z()) + 0.15)))
               : 0;
}

Eigen::Affine3d harmOf(const SceneObject& thing) {
    const double hurt = std::min(thing.shownDamage(), 1.0);
    const double ruin = ruinOf(thing);
    const Vec3 away = withHeight(thing.away, 0);
    const auto tipped = [&](double angleDegrees) {
        return Eigen::AngleAxisd(radians(angleDegrees), Vec3::UnitZ().cross(away));
    };
    switch (buildOf(thing)) {
    case Build::Upright: {
        const double rise = thing.slope.dot(
            Vec2(rightOf(thing.pose.heading).dot(thing.away), thing.pose.heading.dot(thing.away)));
        const bool holdsCloth = thing.record && thing.record->kind.hasCloth();
        return Eigen::Translation3d(0, 0, 0.2 * ruin) *
               Eigen::Affine3d(
                   tipped(mix(holdsCloth ? 0 : 12 * hurt, 86 - degrees(std::atan(rise)), ruin)));
    }
    case Build::Shelter: {
        Eigen::Matrix3d shear = Eigen::Matrix3d::Identity();
        if (*thing.kind == ruinKind) {
            shear.col(2) += away * 0.3;
            return Eigen::Affine3d(shear);
        }
        const double lean = thing.record->kind.hasCloth() ? 0 : hurt;
        shear.col(2) =
            away * mix(0.2 * lean, 0.85, ruin) + Vec3(0, 0, mix(1 - 0.15 * lean, 0.16, ruin));
        return Eigen::Affine3d(shear);
    }
    case Build::Vehicle:
        break;
    }
    return Eigen::Translation3d(away * ruin) * tipped(2 * hurt + 9 * ruin) *
           Eigen::Scaling(1.0, 1.0, 1 - 0.25 * ruin);
}

/// Wheels and legs go by the distance travelled, so that they scrub and never slip.
void turnJoints(const SceneObject& thing, std::span<const Joint> joints, Time time,
                std::vector<Eigen::Vector3f>& points) {
    if (joints.empty())
        return;
    const double travelledM = thing.record->track.distanceAt(time) / thing.scale +
                              7 * unitRandom(hashRange(thing.record->entity.id));
    const double pace = std::min(1.0, thing.pose.speedMps);
    for (const Joint& joint : joints) {
        const std::span own =
            std::span(points).subspan(joint.firstPoint, joint.endPoint - joint.firstPoint);
        if (joint.radiansPerS != 0) {
            const Eigen::Rotation2Df spin(static_cast<float>(std::fmod(
                thing.attitude ? joint.radiansPerS * toSeconds(time) : 0, 2 * std::numbers::pi)));
            for (Eigen::Vector3f& point : own)
                point.head<2>() = (joint.pivot + spin * (point.head<2>() - joint.pivot)).eval();
            continue;
        }
        const double turned = travelledM * joint.radiansPerM;
        const Eigen::Matrix2f turn =
            Eigen::Rotation2Dd(
                joint.swing == 0
                    ? -turned
                    : pace * (joint.bend + joint.swing * std::sin(turned + joint.phase)))
                .toRotationMatrix()
                .cast<float>();
        for (Eigen::Vector3f& point : own)
            point.tail<2>() = (joint.pivot + turn * (point.tail<2>() - joint.pivot)).eval();
    }
}

} // namespace

SceneObject thingOf(const ActorRecord& record, Time time) {
    SceneObject thing{&record.kind.name, &record, record.sizeM(), record.entity.scale,
                      record.track.at(time)};
    // Back to the last hit that did harm.
    auto hits = record.hitsBy(time);
    while (hits.size() > 1 && hits.back().damage == hits[hits.size() - 2].damage)
        hits = hits.first(hits.size() - 1);
    if (!hits.empty()) {
        thing.damage = hits.back().damage;
        thing.damageBefore = hits.size() > 1 ? hits[hits.size() - 2].damage : 0;
        thing.away = hits.back().away.isZero() ? thing.pose.heading : hits.back().away;
        thing.sinceHitS = toSeconds(time - hits.back().time);
    }
    if (record.kind.name == "hut" && ruinOf(thing) > 0.75)
        thing.kind = &ruinKind;
    return thing;
}

Eigen::Matrix3d standingFrameOf(const SceneObject& thing) {
    if (thing.attitude)
        return axesOf(thing.pose.heading, *thing.attitude) * thing.scale;
    const Build build = buildOf(thing);
    const Vec2 slope = build == Build::Upright
                           ? Vec2::Zero()
                           : Vec2(thing.slope * (*thing.kind == "hut" ? 0.5 : 1));
    Eigen::Matrix3d frame;
    frame.col(1) = withHeight(thing.pose.heading, slope.y()).normalized();
    frame.col(2) =
        withHeight(rightOf(thing.pose.heading), slope.x()).cross(frame.col(1)).normalized();
    frame.col(0) = frame.col(1).cross(frame.col(2));
    return frame * thing.scale;
}

Eigen::Matrix3f posePoints(const SceneObject& thing, const Model& model, Time time,
                           const Vec3& origin, std::vector<Eigen::Vector3f>& placed) {
    Eigen::Affine3d frame(standingFrameOf(thing));
    if (thing.damage > 0)
        frame = harmOf(thing) * frame;
    const Eigen::Affine3f toWorld =
        (Eigen::Translation3d(thing.foot - origin) * frame).cast<float>();

    const bool crumples = thing.damage > 0 && buildOf(thing) != Build::Upright &&
                          !thing.record->kind.hasCloth() && *thing.kind != ruinKind;
    const double crumpleM =
        crumples ? thing.sizeM.z() * (0.025 * thing.shownDamage() + 0.06 * ruinOf(thing)) : 0;
    placed = model.points;
    turnJoints(thing, model.joints, time, placed);
    for (Eigen::Vector3f& point : placed) {
        const Eigen::Vector3f own = point;
        point = toWorld * own;
        // In smooth waves, so that small parts bend and stay whole.
        if (crumples)
            point += static_cast<float>(0.7 * crumpleM) *
                     Eigen::Vector3f(std::sin(1.9F * own.y() + 2.3F * own.z()),
                                     std::sin(2.1F * own.z() - 1.7F * own.x()),
                                     std::sin(1.5F * own.x() + 1.3F * own.y()) - 0.6F);
    }
    return toWorld.linear();
}

float sootOn(const SceneObject& thing) {
    if (thing.damage == 0)
        return 0;
    const double most = buildOf(thing) == Build::Vehicle ? 0.93 : 0.6;
    return static_cast<float>(mix(0.55 * most * thing.shownDamage(), most, ruinOf(thing)));
}

} // namespace terrastage
