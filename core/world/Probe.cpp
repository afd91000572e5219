#include "core/world/Probe.h"

namespace terrastage {

Probe::Probe(WorldPointer world, Time time)
    : m_world(std::move(world)), m_time(time), m_ground(m_world->history().groundAt(time)) {}

std::optional<Sounding> Probe::at(const Vec2& place) {
    if (!m_ground.lattice().contains(place))
        return std::nullopt;
    const double firstM =
        m_ground.heightAtCellsM(m_ground.lattice().toCells(place), -GroundReader::allLevels);
    Sounding sounding{m_ground.heightM(place), &m_world->materialsAt(m_time).at(place, firstM), {}};
    for (const Change* change : m_world->history().changesAt(place, m_time))
        sounding.events.push_back(change->id);
    return sounding;
}

} // namespace terrastage
