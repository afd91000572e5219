#include "core/mesh/Horizon.h"

namespace terrastage {

namespace {

bool isAhead(const Horizon::Triangle& triangle) {
    return std::min({triangle[0].nearness, triangle[1].nearness, triangle[2].nearness}) > 0;
}

} // namespace

void Horizon::reset(const View& view, double marginPx) {
    m_eye = view.camera.eye;
    m_heading = {std::sin(radians(view.camera.yaw)), std::cos(radians(view.camera.yaw))};
    m_focalPx = static_cast<float>(view.focalPx());
    m_margin = static_cast<float>(marginPx / view.focalPx());
    m_slopes.clear();

    Eigen::AlignedBox1d columns;
    for (const int x : {0, view.width}) {
        for (const int y : {0, view.height}) {
            const Vec3 ray = view.rayThrough(Vec2(x, y)).direction;
            const Point corner = see((m_eye + 1e3 * ray).head<2>(), 0);
            if (corner.ahead < 300)
                return;
            columns.extend(Eigen::Matrix<double, 1, 1>(corner.right * corner.nearness * m_focalPx));
        }
    }
    m_firstColumn = static_cast<float>(columns.min()[0] - 1);
    m_slopes.assign(static_cast<std::size_t>(columns.sizes()[0]) + 4, -HUGE_VALF);
}

bool Horizon::hides(const Triangle& triangle, float errorM) const {
    if (m_slopes.empty() || !isAhead(triangle))
        return false;
    float top = -HUGE_VALF;
    float left = HUGE_VALF;
    float right = -HUGE_VALF;
    for (const Point& corner : triangle) {
        top = std::max(top, (corner.up + errorM) * corner.nearness);
        left = std::min(left, columnOf(corner));
        right = std::max(right, columnOf(corner));
    }
    const auto last = static_cast<float>(m_slopes.size() - 1);
    return std::all_of(m_slopes.begin() + static_cast<int>(std::clamp(left, 0.0F, last)),
                       m_slopes.begin() + static_cast<int>(std::clamp(right + 1, 0.0F, last)) + 1,
                       [top](float slope) { return slope > top; });
}

void Horizon::raise(const Triangle& triangle, float errorM) {
    if (m_slopes.empty() || !isAhead(triangle))
        return;
    std::array<Eigen::Vector2f, 3> seen;
    std::ranges::transform(triangle, seen.begin(), [&](const Point& corner) {
        return Eigen::Vector2f(columnOf(corner), (corner.up - errorM) * corner.nearness - m_margin);
    });
    // Seen from above, the far edges run from right to left; on a back slope the near ones rise
    // higher, but those have been met already.
    for (std::size_t corner = 0; corner < 3; ++corner)
        raiseLine(seen[(corner + 1) % 3], seen[corner]);
}

void Horizon::raiseLine(const Eigen::Vector2f& from, const Eigen::Vector2f& to) {
    const auto end = static_cast<float>(m_slopes.size());
    const int first = static_cast<int>(std::clamp(from.x() + 1, 0.0F, end));
    const int after = static_cast<int>(std::clamp(to.x() + 1, 0.0F, end));
    if (first >= after)
        return;
    const float rise = (to.y() - from.y()) / (to.x() - from.x());
    const float start = from.y() + rise * (static_cast<float>(first) - from.x());
    float* slopes = &m_slopes[first];
    for (int step = 0; step < after - first; ++step)
        slopes[step] = std::max(slopes[step], start + rise * static_cast<float>(step));
}

} // namespace terrastage
