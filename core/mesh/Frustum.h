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
        if (sides == 0)
            return true;
        const Seen seen = see(centre, radiusM, halfHeightM);
        for (unsigned side = 0; sides >> side != 0; ++side) {
            if ((sides >> side & 1U) == 0)
                continue;
            const double insideM = m_sides[side].normal.dot(seen.centre);
            const double reachM = m_sides[side].reachM(radiusM, seen.halfHeightM);
            if (insideM < -reachM)
                return false;
            if (insideM > reachM)
                sides &= ~(1U << side);
        }
        return true;
    }

    /// The most pixels by which a metre of height moves any visible point of the cylinder.
    double pixelsPerMetre(const Vec3& centre, double radiusM, double halfHeightM) const {
        const Seen seen = see(centre, radiusM, halfHeightM);
        const double depthM =
            m_ahead.normal.dot(seen.centre) - m_ahead.reachM(radiusM, seen.halfHeightM);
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

    struct Seen {
        Vec3 centre;
        double halfHeightM;
    };

    /// The Earth's curve lowers a cylinder, and its far side more than its near one.
    Seen see(const Vec3& centre, double radiusM, double halfHeightM) const {
        const Vec3 seen = seenFrom(m_eye, centre);
        return {seen, halfHeightM +
                          earthDropM(radiusM * (2 * seen.head<2>().cwiseAbs().sum() + radiusM))};
    }

    Vec3 m_eye;
    Plane m_ahead;
    std::array<Plane, 4> m_sides;
    double m_heightPx = 0;
};

} // namespace terrastage
