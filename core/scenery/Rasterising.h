#pragma once

#include "core/basics/Grid.h"
#include "core/mesh/Frustum.h"

namespace terrastage {

/// From places relative to the eye to a picture's pixels, with one over the distance ahead.
class Projector {
public:
    explicit Projector(const View& view)
        : m_axes(view.camera.axes().cast<float>()),
          m_middle(Eigen::Vector2i(view.width, view.height).cast<float>() / 2),
          m_focalPx(static_cast<float>(view.focalPx())) {}

    /// The ray through a point of the picture, a metre ahead.
    Eigen::Vector3f rayThrough(const Eigen::Vector2f& pixel) const {
        const Eigen::Vector2f across = (pixel - m_middle) / m_focalPx;
        return m_axes.transpose() * Eigen::Vector3f(across.x(), -across.y(), 1);
    }

    /// Calls `visit(corners)` for the one or two triangles that are left before the eye, if any.
    void project(std::array<Eigen::Vector3f, 3> corners, const auto& visit) const {
        constexpr auto nearM = static_cast<float>(Frustum::nearM);
        for (Eigen::Vector3f& corner : corners)
            corner = (m_axes * corner).eval();
        std::array<Eigen::Vector3f, 4> kept;
        std::size_t count = 0;
        for (std::size_t index = 0; index < 3; ++index) {
            const Eigen::Vector3f& from = corners.at(index);
            const Eigen::Vector3f& to = corners.at((index + 1) % 3);
            if (from.z() >= nearM)
                kept.at(count++) = inPicture(from);
            if ((from.z() >= nearM) != (to.z() >= nearM))
                kept.at(count++) =
                    inPicture(mix(from, to, (nearM - from.z()) / (to.z() - from.z())));
        }
        for (std::size_t last = 2; last < count; ++last)
            visit(std::array{kept[0], kept.at(last - 1), kept.at(last)});
    }

private:
    Eigen::Vector3f inPicture(const Eigen::Vector3f& seen) const {
        const float nearness = 1 / seen.z();
        return {m_middle.x() + seen.x() * nearness * m_focalPx,
                m_middle.y() - seen.y() * nearness * m_focalPx, nearness};
    }

    Eigen::Matrix3f m_axes;
    Eigen::Vector2f m_middle;
    float m_focalPx;
};

/// Raises each cell of `nearest` whose middle a triangle covers to that triangle's nearness, and
/// calls `won(x, y)` where it does.
void rasterise(const std::array<Eigen::Vector3f, 3>& corners, Grid<float>& nearest,
               const auto& won) {
    const Eigen::Vector3d a = corners[0].cast<double>();
    const Eigen::Vector3d toB = corners[1].cast<double>() - a;
    const Eigen::Vector3d toC = corners[2].cast<double>() - a;
    const double twiceArea = toB.x() * toC.y() - toB.y() * toC.x();
    const Eigen::Array2f size(nearest.width(), nearest.height());
    const Eigen::Array2i low =
        (corners[0].cwiseMin(corners[1]).cwiseMin(corners[2]).head<2>().array() - 0.5F)
            .ceil()
            .max(0)
            .min(size)
            .cast<int>();
    const Eigen::Array2i end =
        (corners[0].cwiseMax(corners[1]).cwiseMax(corners[2]).head<2>().array() + 0.5F)
            .max(0)
            .min(size)
            .cast<int>();
    for (int y = low.y(); y < end.y() && twiceArea != 0; ++y) {
        for (int x = low.x(); x < end.x(); ++x) {
            const Vec2 offset(x + 0.5 - a.x(), y + 0.5 - a.y());
            const double b = (offset.x() * toC.y() - offset.y() * toC.x()) / twiceArea;
            const double c = (toB.x() * offset.y() - toB.y() * offset.x()) / twiceArea;
            const auto nearness = static_cast<float>(a.z() + b * toB.z() + c * toC.z());
            if (b >= 0 && c >= 0 && b + c <= 1 && nearness > nearest(x, y)) {
                nearest(x, y) = nearness;
                won(x, y);
            }
        }
    }
}

} // namespace terrastage
