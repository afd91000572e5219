#include "core/scenery/Footing.h"

#include "core/basics/Grid.h"

#include <utility>

namespace terrastage {

namespace {

void settleOnFace(Vec3& point, const Vec3& a, const Vec3& b, const Vec3& c) {
    const auto areaTo = [&](const Vec3& from, const Vec3& to) {
        return (to.x() - from.x()) * (point.y() - from.y()) -
               (to.y() - from.y()) * (point.x() - from.x());
    };
    const Vec3 weights(areaTo(b, c), areaTo(c, a), areaTo(a, b));
    if (weights.minCoeff() >= 0 && weights.sum() > 0)
        point.z() = weights.dot(Vec3(a.z(), b.z(), c.z())) / weights.sum();
}

} // namespace

void settleOnMesh(std::span<Vec3> points, const Mesh& mesh) {
    constexpr int side = 32;
    if (points.empty())
        return;
    Box2 bounds;
    for (const Vec3& point : points)
        bounds.extend(point.head<2>());
    bounds = grown(bounds, 1);
    const auto binOf =
        [&, scale = Vec2(side / bounds.sizes().array())](const Vec2& place) -> Eigen::Vector2i {
        return (place - bounds.min())
            .cwiseProduct(scale)
            .cwiseMax(0)
            .cwiseMin(side - 1)
            .cast<int>();
    };

    // Each bin's points are a chain through `next`.
    Grid<int> first(side, side, -1);
    std::vector<int> next(points.size());
    for (int index = 0; index < std::ssize(points); ++index) {
        const Eigen::Vector2i bin = binOf(points[index].head<2>());
        next[index] = std::exchange(first(bin.x(), bin.y()), index);
    }

    for (const Face& face : mesh.faces) {
        if (!face.visible)
            continue;
        const Vec3& a = mesh.vertices[face.corners[0]];
        const Vec3& b = mesh.vertices[face.corners[1]];
        const Vec3& c = mesh.vertices[face.corners[2]];
        const Box2 box = Box2(a.head<2>()).extend(b.head<2>()).extend(c.head<2>());
        if (!box.intersects(bounds))
            continue;
        const Eigen::Vector2i low = binOf(box.min());
        const Eigen::Vector2i high = binOf(box.max());
        for (int y = low.y(); y <= high.y(); ++y)
            for (int x = low.x(); x <= high.x(); ++x)
                for (int index = first(x, y); index >= 0; index = next[index])
                    settleOnFace(points[index], a, b, c);
    }
}

} // namespace terrastage
