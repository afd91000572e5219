#pragma once

#include "core/basics/RandomStream.h"
#include "core/scenario/Event.h"
#include "core/terrain/GroundReader.h"
#include "core/terrain/base/Sea.h"

namespace terrastage {

using Colour = Eigen::Array3f; ///< Linear.

/// What an event shows, beyond what it does to the ground.
struct Effect {
    EventType type = EventType::Crater;
    Time start{};
    Time end{};
    Vec2 place = Vec2::Zero();
    double heightM = 0;
    double radiusM =
        0; ///< Of a smoke screen, a shell's plume, or the crater that a burst would dig in soil.
    double yieldKg = 0; ///< Of a burst.
    EffectStyle style = {};
    Hash seed = 0;
};

/// An effect at one moment.
struct LiveEffect : Effect {
    double ageS = 0;
    Vec3 foot = Vec3::Zero(); ///< On the ground or the water.
    bool isOnWater = false;
    Colour soil = Colour::Zero();
    Vec2 windMps = Vec2::Zero();
    Vec3 toSun = Vec3::UnitZ();

    Vec3 centre() const { return foot + Vec3(0, 0, heightM); }
};

/// The ground, or the sea where that is higher. For one thread.
class Surface {
public:
    Surface(Ground ground, Sea sea) : m_ground(std::move(ground)), m_sea(std::move(sea)) {}

    double heightM(const Vec2& place) { return m_sea.surfaceM(place, m_ground.heightM(place)); }
    Vec3 above(const Vec2& place, double upM) { return withHeight(place, heightM(place) + upM); }

private:
    GroundReader m_ground;
    Sea m_sea;
};

} // namespace terrastage
