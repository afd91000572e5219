#include "core/actors/Bearings.h"
#include "core/actors/passability/PathSearch.h"

namespace terrastage {

namespace {

/// Along the two wheel tracks, so that a way keeps inside a road and clear of banks.
double effortOf(PassabilityMap& map, const Vec2& from, const Vec2& to) {
    const Vec2 aside =
        rightOf((to - from).normalized()) * (map.mobility() == Mobility::Feet ? 0.3 : 1.2);
    return map.cross(from + aside, to + aside).effortM +
           map.cross(from - aside, to - aside).effortM;
}

} // namespace

std::vector<Vec2> smoothed(PassabilityMap& map, std::vector<Vec2> points) {
    constexpr double tolerance = 1.005;
    std::vector<double> efforts(points.size()); // from the start
    for (std::size_t index = 1; index < points.size(); ++index)
        efforts[index] = efforts[index - 1] + effortOf(map, points[index - 1], points[index]);

    // From each point that is kept, try long cuts first.
    std::vector<Vec2> kept{points.front()};
    for (std::size_t from = 0; from + 1 < points.size();) {
        const auto isCut = [&](std::size_t to) {
            return effortOf(map, points[from], points[to]) <=
                       tolerance * (efforts[to] - efforts[from]) &&
                   map.cross(points[from], points[to]).blockedM == 0;
        };
        std::size_t stride = std::min<std::size_t>(96, points.size() - 1 - from);
        while (stride > 1 && !isCut(from + stride))
            stride = stride * 3 / 4;
        from += stride;
        kept.push_back(points[from]);
    }
    return kept.size() < points.size() * 3 / 4 ? smoothed(map, std::move(kept)) : kept;
}

} // namespace terrastage
