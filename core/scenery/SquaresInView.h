#pragma once

#include "core/mesh/Frustum.h"
#include "core/terrain/GroundReader.h"

namespace terrastage {

/// Walks the squares of the map in which a view may see something, the nearer first. Their sides
/// are a leaf's times a power of two, and they lie on multiples of that.
class SquaresInView {
public:
    /// What is looked for stands at most `tallM` high, and reaches as far sideways.
    SquaresInView(const View& view, GroundReader& ground, double tallM)
        : m_frustum(view), m_eye(view.camera.eye), m_ground(ground), m_tallM(tallM) {}

    /// `visit(box, distanceM)` is given the least distance to it, and returns whether to look
    /// inside.
    void walk(double leafM, const auto& visit) {
        const Box2 extent = m_ground.lattice().extent();
        double sideM = leafM;
        while (sideM < extent.sizes().maxCoeff())
            sideM *= 2;
        const Vec2 corner = (extent.min() / sideM).array().floor() * sideM;
        walkQuarters(Box2(corner, corner + Vec2::Constant(2 * sideM)), leafM, visit);
    }

private:
    void walkQuarters(const Box2& box, double leafM, const auto& visit) {
        const Vec2 middle = box.center();
        const int nearest = (m_eye.x() > middle.x() ? 1 : 0) + (m_eye.y() > middle.y() ? 2 : 0);
        for (int step = 0; step < 4; ++step) {
            const Box2 quarter =
                Box2(middle).extend(box.corner(static_cast<Box2::CornerType>(nearest ^ step)));
            if (const auto distanceM = distanceTo(quarter);
                distanceM && visit(quarter, *distanceM) && quarter.sizes().x() > leafM)
                walkQuarters(quarter, leafM, visit);
        }
    }

    /// None where it is out of view.
    std::optional<double> distanceTo(const Box2& box) {
        const Lattice& lattice = m_ground.lattice();
        if (!box.intersects(lattice.extent()))
            return std::nullopt;
        const double sideM = box.sizes().x();
        const BaseFacts& base = m_ground.ground().base->facts();
        const bool isSmall = sideM <= 128;
        const Vec2 middle = lattice.nearestOnTerrain(box.center());
        const double middleM =
            isSmall ? m_ground.heightM(middle) : m_ground.base().heightM(lattice.toCells(middle));
        const double spreadM =
            m_tallM + (isSmall ? 0.5 * sideM
                               : std::min<double>(0.7 * sideM, base.highestM - base.lowestM + 100));
        Frustum::Sides sides = Frustum::allSides;
        if (!m_frustum.maySee(withHeight(box.center(), middleM), 0.71 * sideM + m_tallM / 2,
                              spreadM, sides))
            return std::nullopt;
        return std::hypot(box.exteriorDistance(m_eye.head<2>()),
                          std::max(0.0, std::abs(m_eye.z() - middleM) - spreadM));
    }

    Frustum m_frustum;
    Vec3 m_eye;
    GroundReader& m_ground;
    double m_tallM;
};

} // namespace terrastage
