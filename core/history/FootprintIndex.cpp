#include "core/history/FootprintIndex.h"

namespace terrastage {

void FootprintIndex::add(const PastChange& past) {
    const Box2 bounds = grown(past.footprint.bounds(), past.fringeM);
    const double reachM = bounds.sizes().maxCoeff() / 2;
    double sideM = 64;
    while (sideM < 2 * reachM)
        sideM *= 4;
    SizeClass& sizeClass = m_classes[sideM];
    sizeClass.reachM = std::max(sizeClass.reachM, reachM);
    const Vec2 cell = bounds.center() / sideM;
    sizeClass.cells[hashOf(floorToInt(cell.x()), floorToInt(cell.y()))].push_back(past);
}

const std::vector<FootprintIndex::Met>& FootprintIndex::near(const Footprint& footprint) {
    m_met.clear();
    const bool isRound = footprint.isRound();
    const auto search = [&](const std::vector<PastChange>& cell) {
        for (const PastChange& past : cell) {
            const Footprint& other = past.footprint;
            // Two craters are by far the commonest pair, and need no call.
            const double gapM = isRound && other.isRound() ? (other.from - footprint.from).norm() -
                                                                 other.radiusM - footprint.radiusM
                                                           : other.gapM(footprint);
            if (gapM < past.fringeM)
                m_met.push_back({&past, gapM});
        }
    };
    for (const auto& [sideM, sizeClass] : m_classes) {
        const Box2 centres = grown(footprint.bounds(), sizeClass.reachM);
        const Vec2 low = centres.min() / sideM;
        const Vec2 high = centres.max() / sideM;
        if ((high - low).prod() > static_cast<double>(sizeClass.cells.size())) {
            for (const auto& entry : sizeClass.cells)
                search(entry.second);
            continue;
        }
        for (auto y = floorToInt(low.y()); y <= floorToInt(high.y()); ++y)
            for (auto x = floorToInt(low.x()); x <= floorToInt(high.x()); ++x)
                if (const auto cell = sizeClass.cells.find(hashOf(x, y));
                    cell != sizeClass.cells.end())
                    search(cell->second);
    }
    return m_met;
}

} // namespace terrastage
