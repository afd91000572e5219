#include "core/world/Probe.h"

namespace terrastage {

Probe::Probe(WorldPointer world, Time time)
    : m_world(std::move(world)), m_time(time), m_lookout(*m_world, time) {}

std::optional<Sounding> Probe::at(const Vec2& place) {
    GroundReader& ground = m_lookout.ground();
    if (!ground.lattice().contains(place))
        return std::nullopt;
    const double firstM =
        ground.heightAtCellsM(ground.lattice().toCells(place), -GroundReader::allLevels);
    Sounding sounding{ground.heightM(place), &m_world->materialsAt(m_time).at(place, firstM), {}};
    for (const Change* change : m_world->history().changesAt(place, m_time))
        sounding.events.push_back(change->id);
    sounding.coverM = m_lookout.cover().heightM(place, ground);
    return sounding;
}

} // namespace terrastage
