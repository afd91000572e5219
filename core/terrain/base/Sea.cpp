#include "core/terrain/base/Sea.h"

namespace terrastage {

Sea::Sea(std::shared_ptr<const BaseGround> base, std::optional<double> levelM)
    : m_base(std::move(base)), m_levelM(levelM), m_extent(std::make_shared<Extent>()) {}

const Flood* Sea::flood() const {
    const BaseFacts& facts = m_base->facts();
    if (facts.lowestM >= *m_levelM || facts.highestM <= *m_levelM)
        return nullptr;
    std::call_once(m_extent->isFound, [this] {
        m_extent->flood = m_base->floods().findOrMake(hashOf(*m_levelM),
                                                      [this] { return Flood(m_base, *m_levelM); });
    });
    return m_extent->flood.get();
}

bool Sea::reaches(const Vec2& place) const {
    const Lattice& lattice = m_base->lattice();
    const Flood* found = lattice.contains(place) ? flood() : nullptr;
    if (!found)
        return true;
    const Vec2 cells = lattice.toCells(place);
    return std::ranges::any_of(std::array{0, 1, 2, 3}, [&](int corner) {
        return found->water.contains(floorToInt(cells.x()) + corner % 2,
                                     floorToInt(cells.y()) + corner / 2, lattice.columns);
    });
}

bool Sea::isShelteredSample(const Vec2& cells, double heightM) const {
    const Flood* found = m_levelM && heightM <= *m_levelM + Flood::beachM ? flood() : nullptr;
    return found &&
           !(heightM <= *m_levelM ? found->water : found->waterAndBeach)
                .contains(floorToInt(cells.x()), floorToInt(cells.y()), m_base->lattice().columns);
}

} // namespace terrastage
