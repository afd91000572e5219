#include "core/world/Following.h"

#include "core/actors/Bearings.h"
#include "core/scenario/Items.h"
#include "core/world/Lookout.h"

namespace terrastage {

namespace {

/// The mean over the last moments, so that the camera swings round after its actor.
Vec2 easedHeading(const Track& track, Time time, Time over) {
    constexpr int samples = 12;
    Vec2 sum = Vec2::Zero();
    for (int sample = 0; sample < samples; ++sample)
        sum += track.at(time - over * sample / samples).heading;
    return sum.normalized();
}

/// A path clears the ground and the sea by an eye's height, or by less near keys that are lower.
Camera onPath(const World& world, const NamedCamera& camera, Time time) {
    Camera own = camera.at(time);
    if (camera.keys.size() < 2)
        return own;
    GroundReader ground(world.history().groundAt(time));
    const auto surfaceUnder = [&](const Vec3& eye) {
        return world.materials().underlay().sea.surfaceM(eye.head<2>(),
                                                         ground.heightM(eye.head<2>()));
    };
    const auto clearanceOf = [&](const CameraKey& key) {
        return std::clamp(key.camera.eye.z() - surfaceUnder(key.camera.eye), 0.3, 1.7);
    };
    const auto to = std::ranges::upper_bound(camera.keys.begin() + 1, camera.keys.end() - 1, time,
                                             {}, &CameraKey::time);
    const double share =
        std::clamp(toSeconds(time - to[-1].time) / toSeconds(to->time - to[-1].time), 0.0, 1.0);
    if (ground.lattice().contains(own.eye.head<2>()))
        own.eye.z() = std::max(own.eye.z(), surfaceUnder(own.eye) +
                                                mix(clearanceOf(to[-1]), clearanceOf(*to), share));
    return own;
}

/// Turns it to the middle of an event, or of a phase's members, if there is one.
Camera turnedTo(const EventId& event, const Camera& camera, const World& world) {
    const Box2 bounds =
        world.scenario().events.contains(event) ? boundsOf(world.scenario(), {{event}}) : Box2();
    if (bounds.isEmpty() || !world.scenario().lattice().contains(bounds.center()))
        return camera;
    // On the first ground, so that it does not jump when the crater is dug.
    const Vec3 target =
        GroundReader(world.history().finalGround().atStart()).onGround(bounds.center());
    return target == camera.eye ? camera : Camera::lookingAt(camera.eye, target, camera.fov);
}

} // namespace

Camera cameraAt(const World& world, const NamedCamera& camera, Time time) {
    using namespace std::chrono_literals;
    Camera own = onPath(world, camera, time);
    const ActorRecord* record = world.actors().find(camera.actor);
    if (!record)
        return turnedTo(camera.event, own, world);

    GroundReader ground(world.history().groundAt(time));
    const Vec3 sizeM = record->sizeM();
    const ActorPose pose = record->track.at(time);
    const Vec2& place = pose.place;
    const auto above = [&](const Vec2& spot, double upM) -> Vec3 {
        return record->footAt({spot, pose.heading}, time, ground) + Vec3(0, 0, upM);
    };
    const Vec3 middle = above(place, sizeM.z() / 2);
    if (camera.mount == Mount::Tracks)
        return own.eye == middle ? own : Camera::lookingAt(own.eye, middle, own.fov);

    const bool rides = camera.mount == Mount::Rides;
    const Vec2 heading = easedHeading(record->track, time, rides ? 400ms : 1500ms);
    if (const auto attitude = record->attitudeAt(time, ground); rides && attitude) {
        const Eigen::Matrix3d body = axesOf(pose.heading, *attitude);
        return {above(place, 0) + body * Vec3(0, 0.4 * sizeM.y(), -0.1), bearingOf(pose.heading),
                attitude->pitchDegrees, attitude->rollDegrees, own.fov};
    }
    if (rides) {
        const Vec3 eye = above(place + heading * sizeM.y() / 4, sizeM.z() + 0.4);
        const double rise = (above(place + heading * 4, 0) - above(place - heading * 4, 0)).z() / 8;
        return Camera::lookingAt(eye, eye + withHeight(heading, rise / 2 - 0.08), own.fov);
    }
    const double behindM = 4 + 2.6 * sizeM.maxCoeff();
    Vec3 eye = above(place - heading * behindM, 2);
    eye.z() = std::max(eye.z(), middle.z() + 0.36 * behindM);
    return Camera::lookingAt(eye, middle + withHeight(heading, 0) * behindM / 2, own.fov);
}

std::optional<double> groundOver(const World& world, const Vec3& eye, Time time) {
    if (!world.scenario().lattice().extent().contains(eye.head<2>()))
        return std::nullopt;
    const double groundM = GroundReader(world.history().groundAt(time)).heightM(eye.head<2>());
    return eye.z() < groundM - 0.01 ? std::optional(groundM) : std::nullopt;
}

std::vector<ActorInView> actorsInView(const World& world, Time time, const View& view) {
    std::vector<ActorInView> seen;
    if (world.actors().records.empty())
        return seen;
    Lookout lookout(world, time);
    const Box2 picture(Vec2::Zero(), Vec2(view.width, view.height));
    for (const ActorRecord& record : world.actors().records) {
        if (record.entity.role != Role::Actor || !record.isPresentAt(time))
            continue;
        const Vec3 foot = record.footAt(record.track.at(time), time, lookout.ground());
        const Vec3 up(0, 0, record.sizeM().z());
        const auto pixel = view.pixelOf(foot + up / 2);
        if (pixel && picture.contains(*pixel) && !lookout.obstructionOf(view.camera.eye, foot + up))
            seen.push_back({record.entity.id, *pixel});
    }
    return seen;
}

} // namespace terrastage
