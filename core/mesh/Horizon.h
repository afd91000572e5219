#pragma once

#include "core/mesh/Camera.h"

#include <array>
#include <vector>

namespace terrastage {

/// The skyline of the ground met so far, on a walk from front to back (Lloyd and Egbert 2002). It
/// is kept for each column of a level picture, a pixel wide.
class Horizon {
public:
    /// From the eye, on level axes.
    struct Point {
        float right = 0;
        float ahead = 0;
        float up = 0;
        float nearness = 0; ///< One over `ahead`; 0 for a point that is not ahead.
    };
    using Triangle = std::array<Point, 3>;

    /// The ground as drawn may lie `marginPx` below what `raise` is told. A view that looks steeply
    /// up or down gets no columns, and nothing is hidden in it.
    void reset(const View& view, double marginPx);

    Point see(const Vec2& place, double heightM) const {
        const Vec2 offset = place - m_eye.head<2>();
        const auto ahead = static_cast<float>(offset.dot(m_heading));
        return {static_cast<float>(offset.x() * m_heading.y() - offset.y() * m_heading.x()), ahead,
                static_cast<float>(heightM - m_eye.z() - earthDropM(offset.squaredNorm())),
                ahead > 0.1F ? 1 / ahead : 0};
    }

    /// Whether all ground up to `errorM` above the triangle is below the skyline.
    bool hides(const Triangle& triangle, float errorM) const;

    /// With ground that is no more than `errorM` below the triangle.
    void raise(const Triangle& triangle, float errorM);

private:
    float columnOf(const Point& point) const {
        return point.right * point.nearness * m_focalPx - m_firstColumn;
    }
    void raiseLine(const Eigen::Vector2f& from, const Eigen::Vector2f& to);

    Vec3 m_eye = Vec3::Zero();
    Vec2 m_heading = Vec2::UnitY();
    float m_focalPx = 1;
    float m_firstColumn = 0;
    float m_margin = 0;
    std::vector<float> m_slopes;
};

} // namespace terrastage
