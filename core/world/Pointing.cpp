#include "core/world/Pointing.h"

#include "core/world/Lookout.h"

namespace terrastage {

namespace {

/// From an upright line through a thing's middle, if the ray passes it before it meets the ground.
double gapToRayM(const Aim& aim, const Vec3& foot, double heightM) {
    if (!aim.ray)
        return HUGE_VAL;
    const Vec2 level = aim.ray->direction.head<2>();
    const auto along = [&](const Vec2& place) {
        return (place - aim.ray->origin.head<2>()).dot(level) / level.squaredNorm();
    };
    const double distanceM = along(foot.head<2>());
    const Vec3 nearest = aim.ray->at(distanceM);
    const bool passes =
        distanceM > 0 && distanceM < along(aim.place) && nearest.z() < foot.z() + heightM;
    return passes ? (nearest - foot).head<2>().norm() : HUGE_VAL;
}

} // namespace

Vec2 placeOf(const Entity& entity, const World& world, Time time) {
    const ActorRecord* record = world.actors().find(entity.id);
    return record && record->entity.position == entity.position &&
                   (!record->track.path() || record->isPresentAt(time))
               ? record->track.at(time).place
               : entity.position;
}

const Entity* entityAt(const Scenario& scenario, const World& world, Time time, const Aim& aim) {
    GroundReader ground(world.history().groundAt(time));
    const Entity* nearest = nullptr;
    double nearestM = HUGE_VAL;
    for (const auto& [id, entity] : scenario.entities) {
        if (const ActorRecord* record = world.actors().find(id);
            record && !record->isPresentAt(time))
            continue;
        const Vec2 place = placeOf(entity, world, time);
        double gapM = (place - aim.place).norm();
        double reachM = aim.reachM;
        if (entity.role == Role::Zone) {
            gapM = std::min(gapM, std::abs(gapM - entity.radiusM));
        } else if (const ActorRecord* record = world.actors().find(id)) {
            gapM = std::min(gapM, gapToRayM(aim, ground.onGround(place), record->sizeM().z()));
            reachM = std::max(reachM, record->sizeM().head<2>().maxCoeff() / 2);
        }
        if (const double rankM = gapM + (entity.role == Role::Zone ? 1e9 : 0);
            gapM < reachM && rankM < nearestM) {
            nearest = &entity;
            nearestM = rankM;
        }
    }
    return nearest;
}

const ActorRecord* visitorAt(const World& world, Time time, const Aim& aim) {
    GroundReader ground(world.history().groundAt(time));
    const ActorRecord* nearest = nullptr;
    double nearestM = HUGE_VAL;
    for (const ActorRecord& record : world.actors().records) {
        if (!record.sightingAt(time))
            continue;
        const Vec2 place = record.track.at(time).place;
        const Vec3 foot = record.footAt(record.track.at(time), time, ground);
        const double gapM =
            std::min((place - aim.place).norm(), gapToRayM(aim, foot, record.sizeM().z()));
        if (gapM <
            std::min(nearestM, std::max(aim.reachM, record.sizeM().head<2>().maxCoeff() / 2))) {
            nearest = &record;
            nearestM = gapM;
        }
    }
    return nearest;
}

const House* houseAlong(const World& world, Time time, const Aim& aim) {
    const FirstGround* first = world.materials().first().get();
    if (!first || !aim.ray)
        return nullptr;
    Lookout lookout(world, time);
    const Vec3 end = lookout.above(aim.place, 0);
    const auto share = lookout.cover().firstBuildingOn(aim.ray->origin, end, lookout.ground());
    if (!share)
        return nullptr;
    const Vec2 ahead = aim.ray->direction.head<2>().normalized() * 0.05;
    const Vec2 place = alongSight(aim.ray->origin, end, *share).head<2>();
    return first->houseAt(place + ahead) ? first->houseAt(place + ahead)
                                         : first->houseAt(place - ahead);
}

EntityId actorOf(const Event& derived) {
    return derived.notes.at("actor").toStdString();
}

} // namespace terrastage
