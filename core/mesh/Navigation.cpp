#include "core/mesh/Navigation.h"

namespace terrastage {

Camera orbited(Camera camera, const Vec3& pivot, double yaw, double pitch) {
    const Vec3 inPicture = camera.axes() * seenFrom(camera.eye, pivot);
    camera.yaw = std::remainder(camera.yaw + yaw, 360);
    camera.pitch = std::clamp(camera.pitch + pitch, -89.9, 89.9);
    camera.eye = eyeSeeing(pivot, camera.axes().transpose() * inPicture);
    return camera;
}

Camera panned(const View& view, const Vec3& grabbed, const Vec2& pixel) {
    constexpr double maxStretch = 4; // near the horizon a pixel is endless ground
    Camera camera = view.camera;
    const Ray ray = view.rayThrough(pixel);
    const Vec3 toGrabbed = seenFrom(camera.eye, grabbed);
    const double farthestM = maxStretch * toGrabbed.norm();
    const double levelM =
        toGrabbed.z() * ray.direction.z() > 0 ? toGrabbed.z() / ray.direction.z() : farthestM;
    camera.eye.head<2>() += (grabbed - ray.at(std::min(levelM, farthestM))).head<2>();
    return camera;
}

Camera zoomed(Camera camera, const Vec3& point, double share) {
    constexpr double nearestM = 2;
    const Vec3 line = seenFrom(camera.eye, point);
    if (share > 1 || line.norm() > nearestM)
        camera.eye = eyeSeeing(point, line.normalized() * std::max(nearestM, line.norm() * share));
    return camera;
}

Camera framing(Camera camera, const Box2& box, GroundReader& ground) {
    constexpr double minRadiusM = 14;
    const Vec3 target = ground.onGround(box.center());
    const double distanceM =
        std::max(minRadiusM, 0.6 * box.diagonal().norm()) / std::tan(radians(camera.fov) / 2);
    camera.roll = 0;
    // Look more steeply until no hill is in the way.
    for (int pitch = -30; pitch >= -86; pitch -= 8) {
        camera.pitch = pitch;
        camera.eye = eyeSeeing(target, camera.ahead() * distanceM);
        if (camera.eye.z() > ground.heightM(camera.eye.head<2>()) &&
            !castRay(ground, {camera.eye, camera.ahead()}, 0.9 * distanceM))
            break;
    }
    return camera;
}

Camera fromAbove(const Camera& camera, GroundReader& ground) {
    const Vec3 anchor = anchorUnder({camera, 2, 2}, {1, 1}, ground);
    const Vec3 target = ground.onGround(ground.lattice().nearestOnTerrain(anchor.head<2>()));
    return {target + Vec3(0, 0, (target - camera.eye).norm()), 0, -90, 0, camera.fov};
}

Camera keptInBounds(Camera camera, GroundReader& ground, const Sea& sea) {
    constexpr double eyeHeightM = 1.7;
    const Box2 extent = ground.lattice().extent();
    const double reachM = std::max(100'000.0, 4 * extent.diagonal().norm());
    const Box2 bounds = grown(extent, reachM);
    camera.eye.head<2>() = camera.eye.head<2>().cwiseMax(bounds.min()).cwiseMin(bounds.max());
    const double floorM = sea.surfaceM(camera.eye.head<2>(), ground.heightM(camera.eye.head<2>()));
    camera.eye.z() = std::clamp(camera.eye.z(), floorM + eyeHeightM, floorM + reachM);
    return camera;
}

Vec3 anchorUnder(const View& view, const Vec2& pixel, GroundReader& ground) {
    const Ray ray = view.rayThrough(pixel);
    if (const auto hit = castRay(ground, ray))
        return *hit;
    const Vec3 nearest = ground.onGround(ground.lattice().nearestOnTerrain(ray.origin.head<2>()));
    return ray.at(std::max(50.0, 2 * (nearest - ray.origin).norm()));
}

} // namespace terrastage
