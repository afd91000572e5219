#include "core/scenery/models/ModelBuilder.h"

namespace terrastage {

ModelBuilder& ModelBuilder::paint(const Rgb& colour, bool isLivery) {
    m_paint = {{}, colour, isLivery};
    return *this;
}

void ModelBuilder::addFacet(std::size_t a, std::size_t b, std::size_t c) {
    m_model.facets.emplace_back(m_paint).corners = {static_cast<std::uint32_t>(a),
                                                    static_cast<std::uint32_t>(b),
                                                    static_cast<std::uint32_t>(c)};
}

ModelBuilder& ModelBuilder::loft(const Outline& from, const Outline& to) {
    const std::size_t count = from.size();
    const std::size_t lower = m_model.points.size();
    const std::size_t upper = lower + count;
    m_model.points.insert(m_model.points.end(), from.begin(), from.end());
    m_model.points.insert(m_model.points.end(), to.begin(), to.end());
    const bool isPointed = to.size() == 1;
    for (std::size_t corner = 0; corner < count; ++corner) {
        const std::size_t next = (corner + 1) % count;
        addFacet(lower + corner, lower + next, isPointed ? upper : upper + next);
        if (!isPointed)
            addFacet(lower + corner, upper + next, upper + corner);
        if (corner == 0 || next == 0)
            continue;
        addFacet(lower, lower + next, lower + corner);
        if (!isPointed)
            addFacet(upper, upper + corner, upper + next);
    }
    return *this;
}

ModelBuilder& ModelBuilder::box(const Point& low, const Point& high) {
    return taperedBox(low.cwiseMin(high), low.cwiseMax(high), Point::Zero());
}

ModelBuilder& ModelBuilder::taperedBox(const Point& low, const Point& high, const Point& inset) {
    const auto outline = [&](float z, const Point& by) {
        const float left = low.x() + by[0];
        const float right = high.x() - by[0];
        const float back = low.y() + by[1];
        const float front = high.y() - by[2];
        return Outline{{left, back, z}, {right, back, z}, {right, front, z}, {left, front, z}};
    };
    return loft(outline(low.z(), Point::Zero()), outline(high.z(), inset));
}

ModelBuilder& ModelBuilder::rod(const Point& from, const Point& to, float fromRadiusM,
                                float toRadiusM, int sides) {
    const Point axis = (to - from).normalized();
    const Point across = axis.unitOrthogonal();
    const auto outline = [&](const Point& centre, float radiusM) {
        Outline points(radiusM > 0 ? sides : 1);
        for (int side = 0; Point & point : points) {
            const auto angle = static_cast<float>(radians(360.0 * (side++ + 0.5) / sides));
            point = centre +
                    radiusM * (across * std::cos(angle) + axis.cross(across) * std::sin(angle));
        }
        return points;
    };
    return loft(outline(from, fromRadiusM), outline(to, toRadiusM));
}

} // namespace terrastage
