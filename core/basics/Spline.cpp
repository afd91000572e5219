#include "core/basics/Spline.h"

namespace terrastage {

namespace {

/// Of the parabola through a knot and its neighbours, but never much steeper than either side.
Vec3 slopeAtKnot(std::span<const Knot> knots, std::size_t index) {
    const auto legBefore = [&](std::size_t end) {
        const double spanS = toSeconds(knots[end].time - knots[end - 1].time);
        return std::pair(Vec3((knots[end].value - knots[end - 1].value) / spanS), spanS);
    };
    const auto [before, beforeS] = legBefore(std::max<std::size_t>(index, 1));
    const auto [after, afterS] = legBefore(std::min(index + 1, knots.size() - 1));
    const Vec3 slope = mix(before, after, beforeS / (beforeS + afterS));
    const double most = 2 * std::min(before.norm(), after.norm());
    return slope.norm() > most ? Vec3(slope * most / slope.norm()) : slope;
}

} // namespace

Vec3 splineAt(std::span<const Knot> knots, Time time) {
    if (time <= knots.front().time)
        return knots.front().value;
    if (time >= knots.back().time)
        return knots.back().value;
    const auto end = static_cast<std::size_t>(
        std::ranges::upper_bound(knots, time, {}, &Knot::time) - knots.begin());
    const Knot& from = knots[end - 1];
    const double spanS = toSeconds(knots[end].time - from.time);
    const double share = toSeconds(time - from.time) / spanS;
    return mix(from.value, knots[end].value, smoothstep(0.0, 1.0, share)) +
           spanS * share * (1 - share) *
               ((1 - share) * slopeAtKnot(knots, end - 1) - share * slopeAtKnot(knots, end));
}

} // namespace terrastage
