#include "core/scenario/Items.h"

#include "core/scenario/Chaining.h"
#include "core/scenario/CraterScaling.h"
#include "core/scenario/EntityEditing.h"
#include "core/scenario/FeatureEditing.h"
#include "core/scenario/Provenance.h"
#include "core/scenario/References.h"

namespace terrastage {
namespace {

Event moved(Event event, const Vec2& offset) {
    if (event.type != EventType::Phase)
        event.position += offset;
    if (event.end)
        *event.end += offset;
    return event;
}

/// A region or a feature.
template <class Thing>
Thing moved(Thing thing, const Vec2& offset) {
    if constexpr (requires { thing.shape; })
        thing.shape = thing.shape.translated(offset);
    else if constexpr (requires { thing.position; })
        thing.position += offset;
    else
        for (Vec2& point : thing.points)
            point += offset;
    return thing;
}

/// Calls `visit(table, id, thing)` for each of the features among some items.
void forEachFeature(const Scenario& scenario, const Items& items, const auto& visit) {
    forEachFeatureTable([&](const auto& table) {
        for (const FeatureId id : items.*table.ids)
            visit(table, id, (scenario.*table.things).at(id));
    });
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
    forEachFeatureTable([&](const auto& table) {
        for (const auto& [id, thing] : edit.*table.edited)
            if (thing)
                (items.*table.ids).insert(id);
    });
    return items;
}

bool Items::includes(const Items& others) const {
    bool hasFeatures = true;
    forEachFeatureTable([&](const auto& table) {
        hasFeatures = hasFeatures && std::ranges::includes(this->*table.ids, others.*table.ids);
    });
    return hasFeatures && std::ranges::includes(events, others.events) &&
           std::ranges::includes(regions, others.regions) &&
           std::ranges::includes(entities, others.entities);
}

EventIds withMembers(const Events& events, EventIds ids) {
    for (std::vector<EventId> open(ids.begin(), ids.end()); !open.empty();) {
        const std::vector<EventId> members = events.membersOf(open.back());
        open.pop_back();
        for (const EventId& member : members)
            if (ids.insert(member).second)
                open.push_back(member);
    }
    return ids;
}

EventIds outermostOf(const Events& events, const EventIds& ids) {
    const EventIds all = withMembers(events, ids);
    EventIds outermost = ids;
    std::erase_if(outermost, [&](const EventId& id) { return all.contains(events.at(id).phase); });
    return outermost.empty() ? ids : outermost; // a merge can put two phases in each other
}

std::vector<Scheduled> inTimeOrder(const EventIds& ids, const Timetable& times) {
    std::vector<Scheduled> entries;
    for (const EventId& id : ids)
        entries.push_back(times.entryOf(id));
    std::ranges::sort(entries, precedes);
    return entries;
}

Box2 boundsOf(const Scenario& scenario, const Items& items) {
    Box2 bounds;
    for (const EventId& id : withMembers(scenario.events, items.events)) {
        const Event& event = scenario.events.at(id);
        if (event.type == EventType::Phase)
            continue;
        double radiusM = event.yieldKg ? craterOfYield(*event.yieldKg, 1).radiusM : event.radiusM;
        for (const Vec2& corner : event.corners)
            bounds.extend(boxAround(event.position + corner, radiusM));
        if (event.type == EventType::Barrage && event.corners.empty())
            radiusM += event.barrage.spreadM;
        bounds.extend(boxAround(event.position, radiusM));
        bounds.extend(boxAround(event.end.value_or(event.position), radiusM));
    }
    for (const RegionId id : items.regions)
        bounds.extend(scenario.regions.at(id).shape.bounds());
    for (const auto kinds = entityKinds(scenario.models); const EntityId& id : items.entities) {
        const Entity& entity = scenario.entities.at(id);
        bounds.extend(boxAround(entity.position, radiusOf(entity, kinds)));
    }
    forEachFeature(scenario, items, [&](const auto&, FeatureId, const auto& thing) {
        if (checkFeature(thing, scenario.lattice()))
            bounds.extend(boundsOf(thing));
    });
    return bounds;
}

Edit moveItems(const Scenario& scenario, const Items& items, const Vec2& offset) {
    Edit edit;
    for (const EventId& id : withMembers(scenario.events, items.events))
        edit.put(moved(scenario.events.at(id), offset));
    for (const RegionId id : items.regions)
        if (const Region& region = scenario.regions.at(id); !region.locked)
            edit.regions[id] = moved(region, offset);
    for (const EntityId& id : items.entities)
        edit.entities[id].emplace(scenario.entities.at(id)).position += offset;
    forEachFeature(scenario, items, [&](const auto& table, FeatureId id, const auto& thing) {
        (edit.*table.edited)[id] = moved(thing, offset);
    });
    return edit;
}

Edit removeItems(const Scenario& scenario, const Items& items) {
    Edit edit;
    const Timetable times(scenario);
    const EventIds removed = withMembers(scenario.events, items.events);
    const auto isRemoved = [&](const EventId& id) { return removed.contains(id); };
    for (const EventId& id : removed) {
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
    forEachFeature(scenario, items, [&](const auto& table, FeatureId id, const auto&) {
        (edit.*table.edited)[id] = std::nullopt;
    });
    followRenames(scenario, renamesIn(scenario, edit), edit);
    return edit;
}

Clipping copyItems(const Scenario& scenario, const Items& items) {
    Clipping clipping{{}, {}, boundsOf(scenario, items), latestTime};
    const Timetable times(scenario);
    const EventIds copied = withMembers(scenario.events, items.events);
    const auto isLeftBehind = [&](const EventId& id) { return !copied.contains(id); };
    for (const EventId& id : copied) {
        Event event = withoutCauses(scenario.events.at(id), isLeftBehind, times);
        if (!event.phase.empty() && isLeftBehind(event.phase)) {
            event.phase.clear();
            event = startingAt(event, times.of(id), times);
        }
        clipping.events.push_back(std::move(event));
        clipping.start = std::min(clipping.start, times.of(id));
    }
    for (const RegionId id : scenario.regionsInOrder())
        if (items.regions.contains(id))
            clipping.regions.push_back(scenario.regions.at(id));
    for (const EntityId& id : items.entities)
        clipping.entities.push_back(scenario.entities.at(id));
    forEachFeature(scenario, items, [&](const auto& table, FeatureId id, const auto& thing) {
        (clipping.features.*table.edited)[id] = thing;
    });
    return clipping;
}

namespace {

/// `newIds` gets the copies' ids, by the originals'.
Edit placeCopies(const Scenario& scenario, const Clipping& clipping, const Vec2& offset, Time start,
                 std::map<EventId, EventId>& newIds) {
    std::map<std::string, int> numbers;
    for (const Event& event : clipping.events) {
        const std::string stem = stemOf(event.id);
        newIds[event.id] =
            unusedEventId(scenario.events, stem, numbers.try_emplace(stem, 1).first->second);
    }
    Edit edit;
    for (const Event& original : clipping.events) {
        Event event = moved(original, offset);
        event.id = newIds.at(event.id);
        for (EventId& cause : event.after)
            cause = newIds.at(cause);
        if (!event.phase.empty())
            event.phase = newIds.at(event.phase);
        else if (event.after.empty())
            event.time += start - clipping.start;
        if (event.type == EventType::Phase && event.phase.empty() && !event.label.isEmpty())
            event.label = Text::tr("%1, copy").arg(event.label);
        edit.put(event);
    }
    for (Region region : clipping.regions) {
        region.locked = false;
        edit.addRegion(scenario, asCopy(moved(region, offset)));
    }
    forEachFeatureTable([&](const auto& table) {
        for (const auto& entry : clipping.features.*table.edited) {
            const auto& thing = entry.second;
            if constexpr (requires { thing->order; })
                addShaping(scenario, edit, moved(*thing, offset));
            else
                table.add(scenario, edit, asCopy(moved(*thing, offset)));
        }
    });
    numbers.clear();
    for (Entity entity : clipping.entities) {
        const std::string stem = stemOf(entity.id);
        entity.id = unusedId(scenario.entities, stem, numbers.try_emplace(stem, 1).first->second);
        entity.position += offset;
        edit.put(entity);
    }
    return edit;
}

} // namespace

Edit pasteItems(const Scenario& scenario, const Clipping& clipping, const Vec2& centre,
                Time start) {
    std::map<EventId, EventId> newIds;
    return placeCopies(scenario, clipping,
                       clipping.bounds.isEmpty() ? Vec2::Zero()
                                                 : toCentimetres(centre - clipping.bounds.center()),
                       start, newIds);
}

Edit duplicateItems(const Scenario& scenario, const Items& items, const Vec2& offset, Time shift) {
    const Clipping clipping = copyItems(scenario, items);
    std::map<EventId, EventId> newIds;
    Edit edit =
        placeCopies(scenario, clipping, toCentimetres(offset), clipping.start + shift, newIds);
    const Timetable times(scenario);
    for (const EventId& id : outermostOf(scenario.events, items.events)) {
        const EventId& phase = scenario.events.at(id).phase;
        const Scheduled opening = times.entryOf(phase);
        if (!opening.event || times.of(id) + shift < opening.time)
            continue;
        Event& copy = *edit.events.at(newIds.at(id));
        copy.phase = phase;
        copy.time -= copy.after.empty() ? opening.time : Time::zero();
    }
    return edit;
}

} // namespace terrastage
