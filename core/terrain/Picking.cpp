#include "core/terrain/Picking.h"

namespace terrastage {
namespace {

/// Walks the bintree along the ray, and looks inside only those triangles whose error bound the
/// ray enters; so it is exact, and misses no thin ridge.
class RayWalk {
public:
    RayWalk(GroundReader& ground, const Ray& ray)
        : m_ground(ground), m_ray(ray),
          m_start(ground.lattice().toCells(Vec2(ray.origin.head<2>()))),
          m_step(ray.direction.head<2>() / ground.lattice().cellM) {}

    struct Stretch {
        double fromM;
        double toM;
    };

    /// The part of a stretch that lies left of the line from `a` to `b`.
    Stretch leftOf(const Vec2& a, const Vec2& b, Stretch stretch) const {
        const Vec2 normal(a.y() - b.y(), b.x() - a.x());
        const double start = normal.dot(m_start - a);
        const double rate = normal.dot(m_step);
        if (rate > 0)
            stretch.fromM = std::max(stretch.fromM, -start / rate);
        else if (rate < 0)
            stretch.toM = std::min(stretch.toM, -start / rate);
        else if (start < 0)
            stretch.toM = -1;
        return stretch;
    }

    std::optional<double> firstOf(const CellTriangle& a, const CellTriangle& b, int depth,
                                  const Stretch& stretch) {
        const Stretch inA = inside(a, stretch);
        const Stretch inB = inside(b, stretch);
        const bool aFirst = inA.fromM <= inB.fromM;
        const auto hit = aFirst ? search(a, depth, inA) : search(b, depth, inB);
        if (hit)
            return hit;
        return aFirst ? search(b, depth, inB) : search(a, depth, inA);
    }

private:
    Stretch inside(const CellTriangle& triangle, const Stretch& stretch) const {
        const auto& [apex, left, right] = triangle;
        return leftOf(apex, left, leftOf(left, right, leftOf(right, apex, stretch)));
    }

    std::optional<double> search(const CellTriangle& triangle, int depth, const Stretch& stretch) {
        constexpr double flatEnoughM = 1e-3;
        if (stretch.fromM > stretch.toM)
            return std::nullopt;
        const auto& [apex, left, right] = triangle;
        const double apexM = m_ground.heightAtCellsM(apex);
        const Vec2 slope = ((left - apex) * (m_ground.heightAtCellsM(left) - apexM) +
                            (right - apex) * (m_ground.heightAtCellsM(right) - apexM)) /
                           (left - apex).squaredNorm();
        const auto clearanceM = [&, corner = apex](double distanceM) {
            return m_ray.at(distanceM).z() - apexM -
                   slope.dot(m_start + m_step * distanceM - corner);
        };
        const double enteringM = clearanceM(stretch.fromM);
        const double leavingM = clearanceM(stretch.toM);
        const TriangleBound bound = m_ground.bound(triangle, depth);
        const double sagM = earthDropM(square((stretch.toM - stretch.fromM) / 2) *
                                       m_ray.direction.head<2>().squaredNorm());
        const double errorM = bound.baseErrorM + bound.reliefErrorM + sagM;
        if (std::min(enteringM, leavingM) > errorM)
            return std::nullopt;
        if (errorM > flatEnoughM)
            return firstOf(triangle.leftChild(), triangle.rightChild(), depth + 1, stretch);
        if (enteringM <= 0)
            return stretch.fromM;
        if (leavingM > 0)
            return std::nullopt;
        return mix(stretch.fromM, stretch.toM, enteringM / (enteringM - leavingM));
    }

    GroundReader& m_ground;
    const Ray& m_ray;
    Vec2 m_start;
    Vec2 m_step;
};

} // namespace

std::optional<Vec3> castRay(GroundReader& ground, const Ray& ray, double reachM) {
    RayWalk walk(ground, ray);
    const Vec2 last = ground.lattice().lastSample();
    const std::array<Vec2, 5> border{{{0, 0}, {last.x(), 0}, last, {0, last.y()}, {0, 0}}};
    RayWalk::Stretch stretch{0, reachM};
    for (std::size_t side = 0; side < 4; ++side)
        stretch = walk.leftOf(border[side], border[side + 1], stretch);
    const auto roots =
        CellTriangle::halves(0, 0, Vec2::Zero(), powerOfTwo(ground.lattice().rootExponent()));
    const auto distanceM = walk.firstOf(roots[0], roots[1], 0, stretch);
    return distanceM ? std::optional(ray.at(*distanceM)) : std::nullopt;
}

} // namespace terrastage
