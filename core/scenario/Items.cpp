#include "core/scenario/Items.h"

#include "core/scenario/Chaining.h"
#include "core/scenario/CraterScaling.h"
#include "core/scenario/EntityEditing.h"
#include "core/scenario/References.h"

namespace terrastage {
namespace {

Event moved(Event event, const Vec2& offset) {
    event.position += offset;
    if (event.end)
        *event.end += offset;
    return event;
}

Region moved(Region region, const Vec2& offset) {
    region.shape = region.shape.translated(offset);
    return region;
}

std::string stemOf(const EventId& id) {
    const std::string stem = id.substr(0, id.find_last_not_of("0123456789") + 1);
    return stem.empty() ? "event" : stem;
}

} // namespace

Items Items::of(const Edit& edit) {
    Items items;
    for (const auto& [id, event] : edit.events)
        if (event)
            items.events.insert(id);
    for (const auto& [id, region] : edit.regions)
        if (region)
            items.regions.insert(id);
    for (const auto& [id, entity] : edit.entities)
        if (entity)
            items.entities.insert(id);
    return items;
}

bool Items::includes(const Items& others) const {
    return std::ranges::includes(events, others.events) &&
           std::ranges::includes(regions, others.regions) &&
           std::ranges::includes(entities, others.entities);
}

Box2 boundsOf(const Scenario& scenario, const Items& items) {
    Box2 bounds;
    for (const EventId& id : items.events) {
        const Event& event = scenario.events.at(id);
        const double radiusM =
            event.yieldKg ? craterOfYield(*event.yieldKg, 1).radiusM : event.radiusM;
        bounds.extend(boxAround(event.position, radiusM));
        bounds.extend(boxAround(event.end.value_or(event.position), radiusM));
    }
    for (const RegionId id : items.regions)
        bounds.extend(scenario.regions.at(id).shape.bounds());
    for (const auto kinds = entityKinds(scenario.models); const EntityId& id : items.entities) {
        const Entity& entity = scenario.entities.at(id);
        bounds.extend(boxAround(entity.position, radiusOf(entity, kinds)));
    }
    return bounds;
}

Edit moveItems(const Scenario& scenario, const Items& items, const Vec2& offset) {
    Edit edit;
    for (const EventId& id : items.events)
        edit.put(moved(scenario.events.at(id), offset));
    for (const RegionId id : items.regions)
        if (const Region& region = scenario.regions.at(id); !region.locked)
            edit.regions[id] = moved(region, offset);
    for (const EntityId& id : items.entities)
        edit.entities[id].emplace(scenario.entities.at(id)).position += offset;
    return edit;
}

Edit removeItems(const Scenario& scenario, const Items& items) {
    Edit edit;
    const Timetable times(scenario);
    const auto isRemoved = [&](const EventId& id) { return items.events.contains(id); };
    for (const EventId& id : items.events) {
        edit.events[id] = std::nullopt;
        for (const EventId& follower : scenario.events.followersOf(id))
            if (!isRemoved(follower) && !edit.events.contains(follower))
                edit.put(withoutCauses(scenario.events.at(follower), isRemoved, times));
    }
    for (const EntityId& id : items.entities)
        edit.entities[id] = std::nullopt;
    for (const RegionId id : items.regions)
        if (!scenario.regions.at(id).locked)
            edit.regions[id] = std::nullopt;
    followRenames(scenario, renamesIn(scenario, edit), edit);
    return edit;
}

Clipping copyItems(const Scenario& scenario, const Items& items) {
    Clipping clipping{{}, {}, boundsOf(scenario, items), latestTime};
    const Timetable times(scenario);
    const auto isLeftBehind = [&](const EventId& id) { return !items.events.contains(id); };
    for (const EventId& id : items.events) {
        clipping.events.push_back(withoutCauses(scenario.events.at(id), isLeftBehind, times));
        clipping.start = std::min(clipping.start, times.of(id));
    }
    for (const RegionId id : scenario.regionsInOrder())
        if (items.regions.contains(id))
            clipping.regions.push_back(scenario.regions.at(id));
    for (const EntityId& id : items.entities)
        clipping.entities.push_back(scenario.entities.at(id));
    return clipping;
}

Edit pasteItems(const Scenario& scenario, const Clipping& clipping, const Vec2& centre,
                Time start) {
    const Vec2 offset = toCentimetres(centre - clipping.bounds.center());
    std::map<EventId, EventId> newIds;
    std::map<std::string, int> numbers;
    for (const Event& event : clipping.events) {
        const std::string stem = stemOf(event.id);
        newIds[event.id] =
            unusedId(scenario.events, stem, numbers.try_emplace(stem, 1).first->second);
    }
    Edit edit;
    for (const Event& original : clipping.events) {
        Event event = moved(original, offset);
        event.id = newIds.at(event.id);
        for (EventId& cause : event.after)
            cause = newIds.at(cause);
        if (event.after.empty())
            event.time += start - clipping.start;
        edit.put(event);
    }
    for (Region region : clipping.regions) {
        region.locked = false;
        edit.addRegion(scenario, moved(region, offset));
    }
    numbers.clear();
    for (Entity entity : clipping.entities) {
        const std::string stem = stemOf(entity.id);
        entity.id = unusedId(scenario.entities, stem, numbers.try_emplace(stem, 1).first->second);
        entity.position += offset;
        edit.put(entity);
    }
    return edit;
}

} // namespace terrastage
