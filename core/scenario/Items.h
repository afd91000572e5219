#pragma once

#include "core/scenario/Edit.h"
#include "core/scenario/Schedule.h"

#include <set>

namespace terrastage {

using EventIds = std::set<EventId>;

/// Some of a scenario's things, such as a selection. The functions here need
/// them all to exist, and leave locked regions as they are.
struct Items {
    EventIds events = {};
    std::set<RegionId> regions = {};
    std::set<EntityId> entities = {};
    std::set<FeatureId> lines = {};
    std::set<FeatureId> buildings = {};
    std::set<FeatureId> shapings = {};
    std::set<FeatureId> placeNames = {};

    /// Those that an edit adds or changes.
    static Items of(const Edit& edit);
    std::size_t featureCount() const {
        return lines.size() + buildings.size() + shapings.size() + placeNames.size();
    }
    std::size_t count() const {
        return events.size() + regions.size() + entities.size() + featureCount();
    }
    bool isEmpty() const { return count() == 0; }
    bool includes(const Items& others) const;
    bool operator==(const Items&) const = default;
};

/// With all that is in their phases, at any depth.
EventIds withMembers(const Events& events, EventIds ids);
/// Without those that are in any of the others.
EventIds outermostOf(const Events& events, const EventIds& ids);
std::vector<Scheduled> inTimeOrder(const EventIds& ids, const Timetable& times);

// In these, a phase stands for its members too.

Box2 boundsOf(const Scenario& scenario, const Items& items);
/// An actor's route stays where it is.
Edit moveItems(const Scenario& scenario, const Items& items, const Vec2& offset);
/// Events that came after a removed one keep their times.
Edit removeItems(const Scenario& scenario, const Items& items);

/// Copies that no longer depend on their scenario.
struct Clipping {
    std::vector<Event> events;
    std::vector<Region> regions;
    Box2 bounds;
    Time start{}; ///< Of the first event.
    std::vector<Entity> entities = {};
    Edit features = {};

    bool isEmpty() const {
        return events.empty() && regions.empty() && entities.empty() && features.isEmpty();
    }
};

/// Chains between the copied events are kept, and chains to others become times. All times count
/// from the scenario's start, but for those of members that are copied with their phase.
Clipping copyItems(const Scenario& scenario, const Items& items);
/// Under new ids, centred on a place and starting at a time.
Edit pasteItems(const Scenario& scenario, const Clipping& clipping, const Vec2& centre, Time start);
/// Copies that stay in their phases, if they can.
Edit duplicateItems(const Scenario& scenario, const Items& items, const Vec2& offset, Time shift);

} // namespace terrastage
