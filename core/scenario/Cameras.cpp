#include "core/scenario/Cameras.h"

namespace terrastage {
namespace {

using Pose = Eigen::Matrix<double, 7, 1>;

/// The angles take the short way round from `near`.
Pose poseOf(const Camera& camera, const Camera& near) {
    Pose pose;
    pose << camera.eye, near.yaw + std::remainder(camera.yaw - near.yaw, 360), camera.pitch,
        near.roll + std::remainder(camera.roll - near.roll, 360), camera.fov;
    return pose;
}

} // namespace

// A cubic Hermite spline, with each key's speed from its neighbours.
Camera NamedCamera::at(Time time) const {
    if (time <= keys.front().time || time >= keys.back().time)
        return (time <= keys.front().time ? keys.front() : keys.back()).camera;
    const auto to = std::ranges::upper_bound(keys, time, {}, &CameraKey::time);
    const auto from = to - 1;
    const double spanS = toSeconds(to->time - from->time);
    const auto rateAt = [&](auto key) -> Pose {
        if (key == keys.begin() || key + 1 == keys.end())
            return Pose::Zero();
        const Pose change =
            poseOf(key[1].camera, key->camera) - poseOf(key[-1].camera, key->camera);
        return change * spanS / toSeconds(key[1].time - key[-1].time);
    };
    const double t = toSeconds(time - from->time) / spanS;
    const Pose pose = mix(poseOf(from->camera, from->camera), poseOf(to->camera, from->camera),
                          smoothstep(0.0, 1.0, t)) +
                      t * (1 - t) * ((1 - t) * rateAt(from) - t * rateAt(to));
    const auto [narrow, wide] = std::minmax(from->camera.fov, to->camera.fov);
    return {pose.head<3>(), pose[3], pose[4], pose[5], std::clamp(pose[6], narrow, wide)};
}

void NamedCamera::setKey(const CameraKey& key) {
    std::erase_if(keys, [&](const CameraKey& other) { return other.time == key.time; });
    keys.insert(std::ranges::upper_bound(keys, key.time, {}, &CameraKey::time), key);
}

} // namespace terrastage
