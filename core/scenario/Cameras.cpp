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

// A cubic Hermite spline. Each key's rates come from its neighbours, and are limited as Fritsch and
// Carlson found that they must be for the curve not to overshoot.
Camera NamedCamera::at(Time time) const {
    if (time <= keys.front().time || time >= keys.back().time)
        return (time <= keys.front().time ? keys.front() : keys.back()).camera;
    const auto to = std::ranges::upper_bound(keys, time, {}, &CameraKey::time);
    const auto from = to - 1;
    const double spanS = toSeconds(to->time - from->time);
    const auto rateAt = [&](auto key) -> Pose {
        if (key->easing == Easing::Linear)
            return poseOf(to->camera, from->camera) - poseOf(from->camera, from->camera);
        if (key->easing == Easing::Ease || key == keys.begin() || key + 1 == keys.end())
            return Pose::Zero();
        const Pose here = poseOf(key->camera, key->camera);
        const Pose in = here - poseOf(key[-1].camera, key->camera);
        const Pose out = poseOf(key[1].camera, key->camera) - here;
        const double inS = toSeconds(key->time - key[-1].time);
        const double outS = toSeconds(key[1].time - key->time);
        const Pose most = 3 * (in / inS).cwiseAbs().cwiseMin((out / outS).cwiseAbs());
        const Pose rate = ((in + out) / (inS + outS)).cwiseMin(most).cwiseMax(-most);
        return (in.array() * out.array() > 0).select(rate * spanS, 0);
    };
    const double t = toSeconds(time - from->time) / spanS;
    const Pose pose = mix(poseOf(from->camera, from->camera), poseOf(to->camera, from->camera),
                          smoothstep(0.0, 1.0, t)) +
                      t * (1 - t) * ((1 - t) * rateAt(from) - t * rateAt(to));
    return {pose.head<3>(), pose[3], pose[4], pose[5], pose[6]};
}

void NamedCamera::setKey(const CameraKey& key) {
    std::erase_if(keys, [&](const CameraKey& other) { return other.time == key.time; });
    keys.insert(std::ranges::upper_bound(keys, key.time, {}, &CameraKey::time), key);
}

} // namespace terrastage
