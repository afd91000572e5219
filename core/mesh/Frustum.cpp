#include "core/mesh/Frustum.h"

namespace terrastage {

Frustum::Frustum(const View& view) : m_eye(view.camera.eye) {
    const Eigen::Matrix3d axes = view.camera.axes();
    const auto plane = [&](const Vec3& local) {
        const Vec3 normal = axes.transpose() * local.normalized();
        return Plane{normal, normal.head<2>().norm()};
    };
    const Vec2 edge = Vec2(view.width, view.height) / (2 * view.focalPx());
    m_ahead = plane({0, 0, 1});
    m_sides = {plane({1, 0, edge.x()}), plane({-1, 0, edge.x()}), plane({0, 1, edge.y()}),
               plane({0, -1, edge.y()})};

    // Raising a point seen at p moves it along up.xy - p up.z, which is longest in a corner.
    const Vec3 up = axes.col(2);
    m_heightPx = view.focalPx() * (up.head<2>().cwiseAbs() + edge * std::abs(up.z())).norm();
}

} // namespace terrastage
