#include "core/terrain/features/FirstGroundReader.h"

#include "core/terrain/Patch.h"

namespace terrastage {

float FirstGroundReader::sample(std::int64_t column, std::int64_t row, BaseReader& base) {
    Held& held = m_held[static_cast<std::size_t>((row & 3) << 6 | (column & 63))];
    if (held.column != column || held.row != row) {
        const Vec2 cells = Vec2(column, row) * spacingOf(m_first->level());
        const double baseM = FirstGround::baseHeightM(base, cells);
        held = {column, row,
                static_cast<float>(
                    m_first->heightM(m_first->lattice().toMap(cells), baseM, m_cursor) - baseM)};
    }
    return held.riseM;
}

double FirstGroundReader::riseM(const Vec2& cells, BaseReader& base) {
    return interpolate(
        cells * powerOfTwo(m_first->level()),
        [&](std::int64_t column, std::int64_t row) { return sample(column, row, base); });
}

// Within its grain a stroke is nearly a parabola, or has one crease. The middles of the edges
// show at least half of either.
float FirstGroundReader::sampledErrorM(const CellTriangle& triangle, BaseReader& base) {
    const std::array corners{triangle.apex, triangle.left, triangle.right, triangle.apex};
    double errorM = 0;
    for (std::size_t edge = 0; edge < 3; ++edge)
        errorM = std::max(
            errorM, std::abs(riseM((corners[edge] + corners[edge + 1]) / 2, base) -
                             (riseM(corners[edge], base) + riseM(corners[edge + 1], base)) / 2));
    return static_cast<float>(2 * errorM);
}

FirstGroundReader::Bound FirstGroundReader::bound(const CellTriangle& triangle, int cellLevel,
                                                  BaseReader& base,
                                                  SharedCache<ErrorTable>& cache) {
    const FirstGround& first = *m_first;
    const int blockLevel = first.level() - std::countr_zero(unsigned{BlockKey::side});
    const double sideM = first.lattice().cellM * spacingOf(std::min(cellLevel, blockLevel));
    const Vec2 inner = first.lattice().toMap(triangle.innerPoint());
    const auto* shaped = first.shapedAreas().squareAt(inner, sideM);
    const auto* pads = first.houses().squareAt(inner, sideM);
    const auto* beds = first.lines().squareAt(inner, sideM);
    const auto summaryOf = [](const auto* node) { return node ? node->summary : AreaSummary(); };
    const AreaSummary built = FirstGround::sumOf({}, summaryOf(pads), summaryOf(beds));
    const AreaSummary all = FirstGround::sumOf(summaryOf(shaped), summaryOf(pads), summaryOf(beds));

    Bound bound{all.highM - all.lowM, all.stamp, all.highM > all.lowM};
    if (bound.errorM == 0 || cellLevel >= first.level()) {
        bound.errorM = 0;
    } else if (cellLevel >= blockLevel) {
        const Vec2 position = triangle.innerPoint() * powerOfTwo(blockLevel);
        const BlockKey key{first.level(), floorToInt(position.x()), floorToInt(position.y())};
        if (const Hash stamp = hashOf(all.stamp, hashOfSquare(key));
            std::exchange(m_errors.first, stamp) != stamp)
            m_errors.second = cache.findOrMake(stamp, [&] {
                return measureErrors(first.risesOn(Window::around(key.box(), key.level, 0), base),
                                     key.x, key.y);
            });
        bound.errorM = m_errors.second->at(onGrid(triangle, key.corner(), spacingOf(key.level)));
    } else if (shaped && sideM <= shaped->grainM) {
        bound.errorM =
            std::min(bound.errorM, sampledErrorM(triangle, base) + built.highM - built.lowM);
    }
    bound.isOfBeds = !shaped;
    return bound;
}

} // namespace terrastage
