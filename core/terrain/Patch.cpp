#include "core/terrain/Patch.h"

namespace terrastage {

const PatchBlock* Patch::find(const BlockKey& key) const {
    const auto found = std::ranges::lower_bound(blocks, key, {}, &PatchBlock::key);
    return found != blocks.end() && found->key == key ? &*found : nullptr;
}

void Patch::sortBlocks() {
    // A block is large, so each is moved only once.
    std::vector<const PatchBlock*> order(blocks.size());
    std::ranges::transform(blocks, order.begin(), [](const PatchBlock& block) { return &block; });
    std::ranges::sort(order, {}, &PatchBlock::key);
    std::vector<PatchBlock> sorted;
    sorted.reserve(order.size());
    for (const PatchBlock* block : order)
        sorted.push_back(*block);
    blocks = std::move(sorted);
}

Footprint Footprint::inCellsOf(const Lattice& lattice) const {
    if (!path)
        return {lattice.toCells(from), lattice.toCells(to), radiusM / lattice.cellM};
    std::vector<Vec2> points = path->points();
    for (Vec2& point : points)
        point = lattice.toCells(point);
    return along(PolylinePointer(new Polyline(std::move(points))), radiusM / lattice.cellM);
}

Vec2 Footprint::nearestOnLine(const Vec2& place) const {
    if (path)
        return path->nearest(place).place;
    if (from == to)
        return from;
    const Vec2 line = to - from;
    return from + line * std::clamp((place - from).dot(line) / line.squaredNorm(), 0.0, 1.0);
}

bool Footprint::touches(const Box2& box) const {
    constexpr double rounding = 1 + 1e-6;
    if (path)
        return path->isNear(box, radiusM * rounding);
    if (from == to)
        return box.squaredExteriorDistance(from) <= square(radiusM * rounding);
    if (!grown(bounds(), radiusM * (rounding - 1)).intersects(box))
        return false;
    // Either the line crosses one of the box's edges or comes near it, or it lies inside.
    const std::array<Vec2, 4> corners{box.min(), Vec2(box.max().x(), box.min().y()), box.max(),
                                      Vec2(box.min().x(), box.max().y())};
    for (std::size_t corner = 0; corner < corners.size(); ++corner)
        if (gapM({corners[corner], corners[(corner + 1) % corners.size()]}) <=
            radiusM * (rounding - 1))
            return true;
    return box.contains(from);
}

double Footprint::gapM(const Footprint& other) const {
    if (other.path && !path)
        return other.gapM(*this);
    if (path && other.isRound())
        return path->nearest(other.from).distanceM - radiusM - other.radiusM;
    if (path) {
        double leastM = HUGE_VAL;
        for (std::size_t end = 1; end < path->points().size(); ++end)
            leastM = std::min(leastM,
                              other.gapM({path->points()[end - 1], path->points()[end], radiusM}));
        return leastM;
    }
    if (from == to && other.from == other.to)
        return (from - other.from).norm() - radiusM - other.radiusM;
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
