#pragma once

#include "core/mesh/Camera.h"

namespace terrastage {

/// What a view can see, and how large a vertical error looks in it.
class Frustum {
public:
    /// Nothing nearer than this is drawn.
    static constexpr double nearM = 0.05;

    /// A bit for each side that a volume may still cross. Its parts need test no others.
    using Sides = unsigned;
    static constexpr Sides allSides = 15;

    explicit Frustum(const View& view);

    /// Tests an upright cylinder, and clears the sides that it lies wholly within.
    bool maySee(const Vec3& centre, double radiusM, double halfHeightM, Sides& sides) const {
        for (unsigned side = 0; sides >> side != 0; ++side) {
            if ((sides >> side & 1U) == 0)
                continue;
            const double insideM = m_sides[side].normal.dot(centre - m_eye);
            const double reachM = m_sides[side].reachM(radiusM, halfHeightM);
            if (insideM < -reachM)
                return false;
            if (insideM > reachM)
                sides &= ~(1U << side);
        }
        return true;
    }

    /// The most pixels by which a metre of height moves any visible point of the cylinder.
    double pixelsPerMetre(const Vec3& centre, double radiusM, double halfHeightM) const {
        const double depthM =
            m_ahead.normal.dot(centre - m_eye) - m_ahead.reachM(radiusM, halfHeightM);
        return m_heightPx / std::max(depthM, nearM);
    }

private:
    struct Plane {
        Vec3 normal = Vec3::Zero();
        double level = 0; ///< The length of the normal's horizontal part.

        double reachM(double radiusM, double halfHeightM) const {
            return level * radiusM + std::abs(normal.z()) * halfHeightM;
        }
    };

    Vec3 m_eye;
    Plane m_ahead;
    std::array<Plane, 4> m_sides;
    double m_heightPx = 0;
};

} // namespace terrastage
