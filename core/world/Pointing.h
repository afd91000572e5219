#pragma once

#include "core/terrain/Picking.h"
#include "core/world/World.h"

namespace terrastage {

/// Where an entity is at a time. One that the world does not have yet is where it was put.
Vec2 placeOf(const Entity& entity, const World& world, Time time);

/// What a user points at: a place on the ground, and in a 3D view the ray that led there.
struct Aim {
    Vec2 place;
    double reachM; ///< How near counts as on something.
    std::optional<Ray> ray = {};
};

/// The nearest actor or prop, or else a zone by its rim or its middle. Null for none.
const Entity* entityAt(const Scenario& scenario, const World& world, Time time, const Aim& aim);

/// The nearest entity of another simulator. Null for none.
const ActorRecord* visitorAt(const World& world, Time time, const Aim& aim);

/// The first building that the ray meets before the ground. Null for none.
const House* houseAlong(const World& world, Time time, const Aim& aim);

/// The actor behind a derived event.
EntityId actorOf(const Event& derived);

} // namespace terrastage
