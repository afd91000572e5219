#include "core/world/Lookout.h"

namespace terrastage {

Lookout::Lookout(const World& world, Time time)
    : m_scenery(world.scenery()), m_time(time), m_air(world.scenario().airAt(time)),
      m_ground(world.history().groundAt(time)) {
    const Wind& own = world.scenario().settings.wind;
    const Wind onGrid{own.speedMps, own.fromDegrees + world.northDegrees()};
    for (const Scheduled& entry : world.smokeScreens())
        if (entry.time <= time && SmokeBank::lastsUntil(entry, time))
            m_smoke.push_back(SmokeBank::of(entry, onGrid, m_ground));
}

Vec3 Lookout::above(const Vec2& place, double heightM) {
    constexpr double clearanceM = 0.02; // so that what lies on the ground is not hidden by it
    return withHeight(
        place, m_scenery.materials().underlay().sea.surfaceM(place, m_ground.heightM(place)) +
                   std::max(heightM, clearanceM));
}

} // namespace terrastage
