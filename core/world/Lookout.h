#pragma once

#include "core/actors/sight/Sight.h"
#include "core/world/World.h"

namespace terrastage {

/// Answers questions of sight about a world at one time, on one thread. It refers to the world.
class Lookout {
public:
    Lookout(const World& world, Time time);

    GroundReader& ground() { return m_ground; }
    Cover cover() const {
        return {
            m_scenery.materials(), m_scenery.blasts(), m_scenery.solids(), m_smoke, m_time, m_air};
    }

    /// So high over the ground, or over the sea.
    Vec3 above(const Vec2& place, double heightM);
    std::optional<Obstruction> obstructionOf(const Vec3& from, const Vec3& to) {
        return cover().obstructionOf(from, to, m_ground);
    }
    /// As actors judge it.
    bool isClear(const Vec3& from, const Vec3& to) { return cover().isClear(from, to, m_ground); }

private:
    const Scenery& m_scenery;
    Time m_time;
    Air m_air;
    GroundReader m_ground;
    std::vector<SmokeBank> m_smoke;
};

} // namespace terrastage
