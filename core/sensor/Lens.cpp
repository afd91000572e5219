#include "core/sensor/Lens.h"

namespace terrastage {

namespace {

/// By Newton's method. None where the lens folds over on the way there.
std::optional<Vec2> undistorted(const Distortion& lens, const Vec2& bent) {
    constexpr double step = 1e-6;
    Vec2 ray = bent;
    for (int round = 0; round < 30; ++round) {
        const Vec2 own = distorted(lens, ray);
        Eigen::Matrix2d slopes;
        slopes << distorted(lens, ray + Vec2(step, 0)) - own,
            distorted(lens, ray + Vec2(0, step)) - own;
        if (!(slopes.determinant() > 0 && slopes.trace() > 0))
            return std::nullopt;
        if ((own - bent).norm() < 1e-9)
            return ray;
        ray -= step * slopes.inverse() * (own - bent);
    }
    return std::nullopt;
}

Vec2 middleOf(const View& view) {
    return Vec2(view.width, view.height) / 2;
}

} // namespace

Vec2 distorted(const Distortion& lens, const Vec2& ray) {
    const auto& [k1, k2, p1, p2, k3] = lens;
    const double r2 = ray.squaredNorm();
    return ray * (1 + r2 * (k1 + r2 * (k2 + r2 * k3))) +
           Vec2(2 * p1 * ray.prod() + p2 * (r2 + 2 * square(ray.x())),
                p1 * (r2 + 2 * square(ray.y())) + 2 * p2 * ray.prod());
}

Result<Lens> Lens::make(const Distortion& distortion, const View& view) {
    constexpr int stepPx = 4; // it bends little within this
    Lens lens;
    lens.m_distortion = distortion;
    lens.m_view = view;
    if (distortion == noDistortion)
        return lens;

    const double focalPx = view.focalPx();
    const Vec2 middle = middleOf(view);
    Vec2 reachPx = middle;
    const auto nodes =
        makeGrid(view.width / stepPx + 2, view.height / stepPx + 2, [&](int x, int y) -> Vec2 {
            const Vec2 pixel = Vec2(x, y) * stepPx + Vec2(0.5, 0.5);
            Vec2 offsetPx =
                focalPx *
                undistorted(distortion, (pixel - middle) / focalPx).value_or(Vec2(1e6, 1e6));
            reachPx = reachPx.cwiseMax(offsetPx.cwiseAbs());
            return offsetPx;
        });
    if (reachPx.prod() > 9 * (middle.array() + stepPx).prod() ||
        2 * reachPx.maxCoeff() > longestPictureSide)
        return fail(
            Text::tr("The lens's coefficients bend the corners of this picture too far. Check "
                     "their order, k1,k2,p1,p2,k3, or narrow the field of view."));
    lens.m_marginPx = (reachPx - middle).array().ceil().cast<int>();
    const Vec2 first = middle + lens.m_marginPx.cast<double>() - Vec2(0.5, 0.5);
    lens.m_sources = makeGrid(view.width, view.height, [&](int x, int y) -> Eigen::Vector2f {
        return (first + nodes.bilinear(1.0 * x / stepPx, 1.0 * y / stepPx)).cast<float>();
    });
    return lens;
}

bool Lens::suits(const Distortion& distortion, const View& view) const {
    return distortion == m_distortion && view.width == m_view.width &&
           view.height == m_view.height && view.camera.fov == m_view.camera.fov;
}

View Lens::pinholeView(Camera camera) const {
    const int height = m_view.height + 2 * m_marginPx.y();
    if (!isPinhole())
        camera.fov =
            degrees(2 * std::atan(height / (2 * View{camera, 1, m_view.height}.focalPx())));
    return {camera, m_view.width + 2 * m_marginPx.x(), height};
}

Vec2 Lens::pixelOf(const Vec2& inPinhole) const {
    const Vec2 offsetPx = inPinhole - m_marginPx.cast<double>() - middleOf(m_view);
    return middleOf(m_view) +
           m_view.focalPx() * distorted(m_distortion, offsetPx / m_view.focalPx());
}

Grid<float> Lens::smoothly(Grid<float> pinhole) const {
    if (isPinhole())
        return pinhole;
    return makeGrid(m_sources.width(), m_sources.height(), [&](int x, int y) {
        return pinhole.bilinear(m_sources(x, y).x(), m_sources(x, y).y());
    });
}

} // namespace terrastage
