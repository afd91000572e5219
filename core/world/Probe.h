#pragma once

#include "core/terrain/GroundReader.h"
#include "core/world/Lookout.h"
#include "core/world/World.h"

namespace terrastage {

/// What is at a spot on the terrain, at one time.
struct Sounding {
    double heightM = 0;
    const Material* material = nullptr;
    std::vector<EventId> events; ///< That have changed it, oldest first.
    double coverM = 0;           ///< The height of the building or canopy over it.
};

class Probe {
public:
    Probe(WorldPointer world, Time time);

    /// None off the terrain.
    std::optional<Sounding> at(const Vec2& place);

private:
    WorldPointer m_world;
    Time m_time;
    Lookout m_lookout;
};

} // namespace terrastage
