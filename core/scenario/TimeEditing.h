#pragma once

#include "core/scenario/Items.h"

namespace terrastage {

/// Makes events start at these times, or as soon after as their causes and phases let them. Their
/// other followers and members follow.
Edit startEventsAt(const Scenario& scenario, const std::map<EventId, Time>& starts);
/// With equal gaps between their starts. The first and the last stay.
Edit spaceEvenly(const Scenario& scenario, const EventIds& ids);
/// Makes a barrage or a phase last this long. All times and durations in a phase are scaled alike.
Edit stretchGroup(const Scenario& scenario, const EventId& id, Time length);

/// Moves all that starts at or after a time: events, actors, camera keys, bookmarks and the times
/// in rules. A negative `length` removes time, and is refused if anything starts within it.
Result<Edit> insertTime(const Scenario& scenario, Time at, Time length);

} // namespace terrastage
