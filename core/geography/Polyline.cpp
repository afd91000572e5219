#include "core/geography/Polyline.h"

#include "core/basics/Check.h"

namespace terrastage {

namespace {

double crossOf(const Vec2& a, const Vec2& b) {
    return a.x() * b.y() - a.y() * b.x();
}

/// The curve's direction at a point: between its legs, or at an end such that the leg is an arc.
Vec2 tangentAt(std::span<const Vec2> points, std::size_t index) {
    const auto leg = [&](std::size_t from) -> Vec2 {
        return (points[from + 1] - points[from]).normalized();
    };
    if (points.size() == 2)
        return leg(0);
    if (index > 0 && index + 1 < points.size())
        return (leg(index - 1) + leg(index)).normalized();
    const Vec2 own = leg(index == 0 ? 0 : index - 1);
    const Vec2 next = tangentAt(points, index == 0 ? 1 : index - 1);
    return (1.5 * own - 0.5 * next).normalized();
}

void keepFarthest(std::span<const Vec2> points, double toleranceM, std::vector<bool>& isKept) {
    for (std::vector<std::pair<std::size_t, std::size_t>> open{{0, points.size() - 1}};
         !open.empty();) {
        const auto [first, last] = open.back();
        open.pop_back();
        std::pair<double, std::size_t> farthest{square(toleranceM), 0};
        for (std::size_t index = first + 1; index < last; ++index)
            if (const double gap =
                    (nearestOnSegment(points[first], points[last], points[index]) - points[index])
                        .squaredNorm();
                gap > farthest.first)
                farthest = {gap, index};
        if (farthest.second == 0)
            continue;
        isKept[farthest.second] = true;
        open.insert(open.end(), {{first, farthest.second}, {farthest.second, last}});
    }
}

} // namespace

std::optional<double> crossingOf(const Vec2& a, const Vec2& b, const Vec2& c, const Vec2& d) {
    const double across = crossOf(b - a, d - c);
    if (across == 0)
        return std::nullopt;
    const double share = crossOf(c - a, d - c) / across;
    const double other = crossOf(c - a, b - a) / across;
    return share >= 0 && share <= 1 && other >= 0 && other <= 1 ? std::optional(share)
                                                                : std::nullopt;
}

bool segmentIsNear(const Vec2& a, const Vec2& b, const Box2& box, double reachM) {
    const Box2 wider = grown(box, reachM);
    const Vec2 normal(a.y() - b.y(), b.x() - a.x());
    return wider.intersects(Box2(a.cwiseMin(b), a.cwiseMax(b))) &&
           std::abs(normal.dot(wider.center() - a)) <= normal.cwiseAbs().dot(wider.sizes()) / 2;
}

double lengthOf(std::span<const Vec2> points) {
    double lengthM = 0;
    for (std::size_t end = 1; end < points.size(); ++end)
        lengthM += (points[end] - points[end - 1]).norm();
    return lengthM;
}

Box2 boundsOf(std::span<const Vec2> points) {
    Box2 bounds;
    for (const Vec2& point : points)
        bounds.extend(point);
    return bounds;
}

Hash hashOfPoints(std::span<const Vec2> points) {
    return hashRange(points);
}

std::vector<Vec2> lineThrough(std::span<const Vec2> points, bool isCurved, double stepM) {
    constexpr double stepsInTurn = 10; // for each unit by which the direction changes
    std::vector<Vec2> knots;
    std::ranges::unique_copy(points, std::back_inserter(knots));
    std::vector<Vec2> line(knots.begin(), knots.begin() + (knots.empty() ? 0 : 1));
    for (std::size_t leg = 0; leg + 1 < knots.size(); ++leg) {
        const Vec2& from = knots[leg];
        const Vec2& to = knots[leg + 1];
        const double lengthM = (to - from).norm();
        const Vec2 straight = (to - from) / lengthM;
        const Vec2 leaving = isCurved ? tangentAt(knots, leg) : straight;
        const Vec2 arriving = isCurved ? tangentAt(knots, leg + 1) : straight;
        const double turn = (leaving - straight).norm() + (arriving - straight).norm();
        const std::int64_t steps = ceilToInt(
            std::max(lengthM * (1 + turn / 4) / stepM, std::min(stepsInTurn * turn, 2 * lengthM)));
        // A cubic Hermite curve, as its departure from the leg.
        for (std::int64_t step = 1; step < steps; ++step) {
            const double t = static_cast<double>(step) / static_cast<double>(steps);
            line.emplace_back(from + lengthM * t *
                                         (straight + (1 - t) * ((1 - t) * (leaving - straight) -
                                                                t * (arriving - straight))));
        }
        line.push_back(to);
    }
    return line;
}

std::vector<Vec2> thinned(std::span<const Vec2> points, double toleranceM) {
    if (points.size() < 3)
        return {points.begin(), points.end()};
    std::vector<bool> isKept(points.size());
    isKept.front() = isKept.back() = true;
    keepFarthest(points, toleranceM, isKept);
    std::vector<Vec2> kept;
    for (std::size_t index = 0; index < points.size(); ++index)
        if (isKept[index])
            kept.push_back(points[index]);
    return kept;
}

std::vector<std::vector<Vec2>> clippedTo(const Box2& box, std::span<const Vec2> points) {
    std::vector<std::vector<Vec2>> parts;
    bool isJoined = false;
    for (std::size_t end = 1; end < points.size(); ++end) {
        const Vec2& a = points[end - 1];
        const Vec2 step = points[end] - a;
        double entry = 0;
        double exit = 1;
        for (const int axis : {0, 1}) {
            if (step[axis] == 0) {
                exit = a[axis] < box.min()[axis] || a[axis] > box.max()[axis] ? -1 : exit;
                continue;
            }
            const double low = (box.min()[axis] - a[axis]) / step[axis];
            const double high = (box.max()[axis] - a[axis]) / step[axis];
            entry = std::max(entry, std::min(low, high));
            exit = std::min(exit, std::max(low, high));
        }
        const auto inBox = [&](const Vec2& point) -> Vec2 {
            return point.cwiseMax(box.min()).cwiseMin(box.max());
        };
        if (entry < exit) {
            if (!isJoined)
                parts.push_back({inBox(a + step * entry)});
            parts.back().push_back(exit == 1 ? points[end] : inBox(a + step * exit));
        }
        isJoined = entry < exit && exit == 1;
    }
    return parts;
}

Polyline::Polyline(std::vector<Vec2> points) : m_points(std::move(points)), m_alongM(1) {
    CHECK(!m_points.empty());
    if (m_points.size() == 1)
        m_points.emplace_back(Vec2(m_points.front()));
    m_boxes.resize(2 * std::bit_ceil((m_points.size() - 2) / segmentsInLeaf + 1));
    for (std::size_t end = 1; end < m_points.size(); ++end) {
        m_alongM.push_back(m_alongM.back() + (m_points[end] - m_points[end - 1]).norm());
        m_boxes[firstLeaf() + (end - 1) / segmentsInLeaf]
            .extend(m_points[end - 1])
            .extend(m_points[end]);
    }
    for (std::size_t node = firstLeaf(); node-- > 1;)
        m_boxes[node] = m_boxes[2 * node].merged(m_boxes[2 * node + 1]);
}

std::pair<std::size_t, std::size_t> Polyline::endsIn(std::size_t leaf) const {
    const std::size_t first = (leaf - firstLeaf()) * segmentsInLeaf + 1;
    return {first, std::min(first + segmentsInLeaf, m_points.size())};
}

void Polyline::searchFrom(std::size_t node, const Vec2& place, Foot& best) const {
    if (m_boxes[node].isEmpty() ||
        m_boxes[node].squaredExteriorDistance(place) >= square(best.distanceM))
        return;
    if (node < firstLeaf()) {
        const bool isSecondNearer = !m_boxes[2 * node + 1].isEmpty() &&
                                    m_boxes[2 * node + 1].squaredExteriorDistance(place) <
                                        m_boxes[2 * node].squaredExteriorDistance(place);
        searchFrom(2 * node + (isSecondNearer ? 1 : 0), place, best);
        return searchFrom(2 * node + (isSecondNearer ? 0 : 1), place, best);
    }
    for (auto [end, stop] = endsIn(node); end < stop; ++end) {
        const Vec2 foot = nearestOnSegment(m_points[end - 1], m_points[end], place);
        if (const double gap = (foot - place).squaredNorm(); gap < square(best.distanceM))
            best = {foot, std::sqrt(gap), m_alongM[end - 1] + (foot - m_points[end - 1]).norm()};
    }
}

Polyline::Foot Polyline::nearest(const Vec2& place) const {
    Foot best;
    searchFrom(1, place, best);
    return best;
}

Vec2 Polyline::at(double alongM) const {
    const auto end = static_cast<std::size_t>(
        std::upper_bound(m_alongM.begin() + 1, m_alongM.end() - 1, alongM) - m_alongM.begin());
    const double legM = m_alongM[end] - m_alongM[end - 1];
    return mix(m_points[end - 1], m_points[end],
               legM > 0 ? std::clamp((alongM - m_alongM[end - 1]) / legM, 0.0, 1.0) : 0);
}

bool Polyline::isNearFrom(std::size_t node, const Box2& box, double reachM) const {
    if (m_boxes[node].isEmpty() || !grown(box, reachM).intersects(m_boxes[node]))
        return false;
    if (node < firstLeaf())
        return isNearFrom(2 * node, box, reachM) || isNearFrom(2 * node + 1, box, reachM);
    for (auto [end, stop] = endsIn(node); end < stop; ++end)
        if (segmentIsNear(m_points[end - 1], m_points[end], box, reachM))
            return true;
    return false;
}

} // namespace terrastage
