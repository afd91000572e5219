#include "core/scenery/models/ModelBuilder.h"

#include "core/scenery/models/Coats.h"

#include <numeric>

namespace terrastage {

namespace {

/// One point where the radius is 0.
ModelBuilder::Outline ringOf(const ModelBuilder::Point& centre, const ModelBuilder::Point& axis,
                             float radiusM, int sides) {
    const ModelBuilder::Point across = axis.unitOrthogonal();
    ModelBuilder::Outline points(radiusM > 0 ? sides : 1);
    for (int side = 0; ModelBuilder::Point & point : points) {
        const auto angle = static_cast<float>(radians(360.0 * (side++ + 0.5) / sides));
        point =
            centre + radiusM * (across * std::cos(angle) + axis.cross(across) * std::sin(angle));
    }
    return points;
}

} // namespace

ModelBuilder& ModelBuilder::paint(const Rgb& colour, Coat coat) {
    m_paint = {{}, colour};
    m_coat = coat;
    m_isTrim = false;
    return *this;
}

ModelBuilder& ModelBuilder::trim(const Rgb& colour, Coat coat) {
    paint(colour, coat).m_isTrim = true;
    return *this;
}

ModelBuilder& ModelBuilder::livery() {
    m_paint.isLivery = true;
    return *this;
}

// A coat lies level across each facet, and runs up its slope.
Skin& ModelBuilder::addFacet(std::size_t a, std::size_t b, std::size_t c) {
    const auto behind = static_cast<std::ptrdiff_t>(m_isTrim ? 0 : m_model.trimFacets);
    m_model.trimFacets += m_isTrim ? 1 : 0;
    m_model.facets.insert(m_model.facets.end() - behind, m_paint)->corners = {
        static_cast<std::uint32_t>(a), static_cast<std::uint32_t>(b),
        static_cast<std::uint32_t>(c)};

    const std::vector<Point>& points = m_model.points;
    const Point normal = (points[b] - points[a]).cross(points[c] - points[a]).normalized();
    const Point across = std::abs(normal.z()) > 0.999F
                             ? Point::UnitX()
                             : Point(Point::UnitZ().cross(normal).normalized());
    const auto uvOf = [&](std::size_t point) -> Eigen::Vector2f {
        return Eigen::Vector2f(points[point].dot(across), points[point].dot(normal.cross(across))) /
               coatSideM(m_coat);
    };
    return *m_model.skins.insert(
        m_model.skins.end() - behind,
        {.uvs = {uvOf(a), uvOf(b), uvOf(c)}, .texture = static_cast<std::uint8_t>(m_coat)});
}

ModelBuilder& ModelBuilder::panel(const std::array<Point, 4>& corners) {
    const std::size_t first = m_model.points.size();
    m_model.points.insert(m_model.points.end(), corners.begin(), corners.end());
    addFacet(first, first + 1, first + 2).uvs = {{{0, 0}, {1, 0}, {1, 1}}};
    addFacet(first, first + 2, first + 3).uvs = {{{0, 0}, {1, 1}, {0, 1}}};
    return *this;
}

ModelBuilder& ModelBuilder::stack(const std::vector<Outline>& outlines, bool isRound) {
    std::vector<Point> normals;
    for (const Outline& outline : outlines) {
        const Point middle =
            std::reduce(outline.begin(), outline.end(), Point(0, 0, 0),
                        [](const Point& a, const Point& b) -> Point { return a + b; }) /
            static_cast<float>(outline.size());
        for (const Point& point : outline)
            normals.emplace_back((point - middle).normalized());
    }
    // A joint turns only its points.
    const auto addSide = [&, start = m_model.points.size()](std::size_t a, std::size_t b,
                                                            std::size_t c) {
        Skin& skin = addFacet(a, b, c);
        if (isRound && m_openJoints == 0)
            skin.normals = {normals[a - start], normals[b - start], normals[c - start]};
    };
    const std::size_t first = m_model.points.size();
    for (const Outline& outline : outlines)
        m_model.points.insert(m_model.points.end(), outline.begin(), outline.end());

    std::size_t lower = first;
    for (std::size_t level = 1; level < outlines.size(); ++level) {
        const std::size_t below = outlines[level - 1].size();
        const std::size_t above = outlines[level].size();
        const std::size_t upper = lower + below;
        for (std::size_t corner = 0; corner < std::max(below, above); ++corner) {
            if (below > 1)
                addSide(lower + corner, lower + (corner + 1) % below, upper + (corner + 1) % above);
            if (above > 1)
                addSide(lower + corner % below, upper + (corner + 1) % above, upper + corner);
        }
        lower = upper;
    }
    for (std::size_t corner = 2; corner < outlines.front().size(); ++corner)
        addFacet(first, first + corner, first + corner - 1);
    for (std::size_t corner = 2; corner < outlines.back().size(); ++corner)
        addFacet(lower, lower + corner - 1, lower + corner);
    return *this;
}

ModelBuilder& ModelBuilder::face(const Outline& outline) {
    std::vector<std::size_t> corners;
    for (const Point& point : outline) {
        const auto [entry, isNew] =
            m_pointsOfFaces.try_emplace({point.x(), point.y(), point.z()}, m_model.points.size());
        if (isNew)
            m_model.points.push_back(point);
        if (std::ranges::count(corners, entry->second) == 0)
            corners.push_back(entry->second);
    }
    for (std::size_t last = 2; last < corners.size(); ++last)
        addFacet(corners[0], corners[last - 1], corners[last]);
    return *this;
}

ModelBuilder& ModelBuilder::spindle(const Point& foot, const std::vector<Eigen::Vector2f>& profile,
                                    int sides) {
    std::vector<Outline> rings(profile.size());
    std::ranges::transform(profile, rings.begin(), [&](const Eigen::Vector2f& level) {
        return ringOf(foot + Point(0, 0, level.x()), Point::UnitZ(), level.y(), sides);
    });
    return stack(rings);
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
    return stack({ringOf(from, axis, fromRadiusM, sides), ringOf(to, axis, toRadiusM, sides)},
                 sides > 5 && toRadiusM > 0);
}

} // namespace terrastage
