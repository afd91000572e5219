#include "core/terrain/Patch.h"

namespace terrastage {

Vec2 Footprint::nearestOnLine(const Vec2& place) const {
    if (from == to)
        return from;
    const Vec2 line = to - from;
    return from + line * std::clamp((place - from).dot(line) / line.squaredNorm(), 0.0, 1.0);
}

double Footprint::gapM(const Footprint& other) const {
    const auto separates = [](const Footprint& line, const Footprint& ends) {
        const Vec2 normal(line.from.y() - line.to.y(), line.to.x() - line.from.x());
        return normal.dot(ends.from - line.from) * normal.dot(ends.to - line.from) < 0;
    };
    const auto nearestEndM = [](const Footprint& line, const Footprint& ends) {
        return std::min((line.nearestOnLine(ends.from) - ends.from).norm(),
                        (line.nearestOnLine(ends.to) - ends.to).norm());
    };
    const bool cross = separates(*this, other) && separates(other, *this);
    const double apartM =
        cross ? 0 : std::min(nearestEndM(*this, other), nearestEndM(other, *this));
    return apartM - radiusM - other.radiusM;
}

} // namespace terrastage
