#include "editor/actors/EntityMarks.h"

#include "core/actors/Bearings.h"
#include "core/scenario/EntityEditing.h"
#include "core/world/Pointing.h"
#include "editor/actors/SymbolAtlas.h"
#include "editor/widgets/Theme.h"

namespace terrastage {

namespace {

constexpr std::size_t maxLines = 100;

void markRoute(const Entity& actor, Marker& marker, const Marker::Pen& pen) {
    std::vector<Vec2> points{actor.position};
    points.insert(points.end(), actor.route.begin(), actor.route.end());
    marker.path(points, pen);
}

/// As it will be flown or followed, with a plumb line from each waypoint.
void markPath(const ActorRecord& record, const Scenario& scenario, Marker& marker,
              const Marker::Pen& pen) {
    constexpr int steps = 160;
    const TimedPath& path = *record.track.path();
    std::vector<Vec2> places;
    Vec3 last = path.placeAt(path.start());
    for (int step = 0; step <= steps && path.end() > path.start(); ++step) {
        const Vec3 place = path.placeAt(path.start() + (path.end() - path.start()) * step / steps);
        places.emplace_back(place.head<2>());
        if (path.hasHeights())
            marker.beam(std::exchange(last, place), place, pen);
    }
    if (!path.hasHeights())
        return marker.path(places, pen);
    if (!record.entity.track.empty())
        return;
    GroundReader ground{Ground(scenario.base)};
    for (const Vec3& point : waypointsInAir(record.entity, record.kind, scenario))
        marker.beam(ground.onGround(point.head<2>()), point, {faded(pen.colour, 0.6), 1});
}

/// A plane that has yet to set off still shows its route.
bool isOutOfPlay(const ActorRecord* record, Time time) {
    return record && !record->isPresentAt(time) && !record->track.path();
}

/// Far down, for what is on the ground.
Vec3 footOfSymbol(const Vec2& place, const ActorRecord* record, Time time) {
    return withHeight(place, record ? record->heightOverM(-HUGE_VAL, time) : -HUGE_VAL);
}

void markWay(const Entity& entity, const ActorRecord* record, const Scenario& scenario,
             Marker& marker, const Marker::Pen& pen) {
    const bool hasPath = record && record->track.path();
    if (hasPath)
        markPath(*record, scenario, marker, pen);
    if (!entity.route.empty())
        markRoute(entity, marker, hasPath ? Marker::Pen{faded(pen.colour, 0.45), 1} : pen);
}

void markSight(const ActorRecord& record, const ActorPose& pose, Marker& marker) {
    constexpr int steps = 24;
    const Senses& senses = record.entity.senses;
    std::vector<Vec2> fan;
    for (int step = 0; step <= steps; ++step)
        fan.emplace_back(pose.place +
                         senses.sightM *
                             directionOfBearing(bearingOf(pose.heading) +
                                                senses.fieldDegrees * (1.0 * step / steps - 0.5)));
    if (senses.fieldDegrees < 360) {
        fan.insert(fan.begin(), pose.place);
        fan.push_back(pose.place);
    }
    marker.path(fan, {faded(theme::upstream, 0.6), 1});
}

/// Its waypoints, the way that it means to take, and what it can see.
void markIntent(const Entity& entity, const ActorRecord* record, Time time, Marker& marker) {
    if (record && entity.role == Role::Actor && record->isSimulated() &&
        record->damageAt(time) < 1) {
        markSight(*record, record->track.at(time), marker);
        if (const Course* course = record->courseAt(time))
            marker.path(course->points, {theme::good, 2.5});
    }
    for (const Vec2& waypoint : entity.route)
        marker.pin(waypoint, theme::selected);
}

void markVisitors(const EntityMarking& marking, Marker& marker) {
    const Time time = marking.time;
    for (const ActorRecord& record : marking.world.actors().records) {
        const bool isSelected =
            marking.selection && marking.selection->visitor() == record.entity.id;
        if (!record.sightingAt(time) || !(isSelected || marking.showsAll))
            continue;
        const Vec2 place = record.track.at(time).place;
        const double radiusM = record.sizeM().head<2>().norm() / 2;
        marker.symbol(footOfSymbol(place, &record, time), radiusM,
                      symbolOf(record.entity, record.damageAt(time) >= 1), isSelected);
        if (isSelected)
            marker.outline({place, place, radiusM}, {theme::selected});
    }
}

/// The selected first, then actors, since a symbol gives way to an earlier one.
std::vector<const Entity*> entitiesToMark(const Scenario& scenario,
                                          const std::set<EntityId>& selected, bool showsAll) {
    const auto kinds = entityKinds(scenario.models);
    std::vector<const Entity*> entities;
    for (const auto& [id, entity] : scenario.entities)
        if ((showsAll || selected.contains(id)) && !findFault(entity, scenario.lattice(), kinds))
            entities.push_back(&entity);
    std::ranges::stable_sort(entities, {}, [&](const Entity* entity) {
        return std::pair(!selected.contains(entity->id), entity->role);
    });
    return entities;
}

QColor ownColourOf(const Entity& entity) {
    return entity.role == Role::Zone ? theme::downstream : colourOf(colourOfSide(entity.side));
}

void markSole(const Entity& entity, const World& world, Time time, Marker& marker) {
    markIntent(entity, world.actors().find(entity.id), time, marker);
    if (entity.role == Role::Zone)
        marker.pin(entity.position, theme::selected, titleOf(entity));
}

} // namespace

void markEntities(const EntityMarking& marking, Marker& marker) {
    const auto& [scenario, world, time, showsAll, selection] = marking;
    const std::set<EntityId> none;
    const auto& selected = selection ? selection->items().entities : none;
    if (showsAll || (selection && !selection->visitor().empty()))
        markVisitors(marking, marker);
    if (!showsAll && selected.empty())
        return;

    const auto kinds = entityKinds(scenario.models);
    const auto entities = entitiesToMark(scenario, selected, showsAll);

    std::size_t lines = 0;
    for (const Entity* entity : entities) {
        const ActorRecord* record = world.actors().find(entity->id);
        if (isOutOfPlay(record, time))
            continue;
        const bool isSelected = selected.contains(entity->id);
        const Vec2 place = placeOf(*entity, world, time);
        const double radiusM = radiusOf(*entity, kinds);
        const Marker::Pen pen{isSelected ? theme::selected : ownColourOf(*entity)};
        if ((!entity->route.empty() || !entity->track.empty()) && lines++ < maxLines)
            markWay(*entity, record, scenario, marker, pen);
        if ((isSelected || entity->role == Role::Zone) && lines++ < 2 * maxLines)
            marker.outline({place, place, radiusM}, pen);
        if (entity->role != Role::Zone)
            marker.symbol(footOfSymbol(place, record, time), radiusM,
                          symbolOf(*entity, record && record->damageAt(time) >= 1), isSelected);
    }

    if (const Entity* entity = selection ? selection->soleEntity() : nullptr;
        entity && !findFault(*entity, scenario.lattice(), kinds))
        markSole(*entity, world, time, marker);
}

} // namespace terrastage
