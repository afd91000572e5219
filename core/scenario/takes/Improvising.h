#pragma once

#include "core/scenario/Items.h"
#include "core/scenario/takes/TakeView.h"

namespace terrastage {

// What an instructor does in one take alone. The view must be of a take, and each edit is for its
// stored scenario.

/// An event with the id of a planned one takes its place in this take.
Result<Edit> stageEvents(const TakeView& view, const std::vector<Event>& events);
/// Fires held events, and moves any others, to these times. Their followers follow.
Result<Edit> retimeEvents(const TakeView& view, const std::map<EventId, Time>& times);
/// Gives the edit that moves them by any amount, as far as they can go.
std::function<Edit(Time)> shiftInTake(const TakeView& view, const EventIds& ids);
/// Their followers do not happen either. A barrage that is under way stops at `now`, and its
/// followers count from then.
Result<Edit> cancelEvents(const TakeView& view, const EventIds& ids, Time now);

} // namespace terrastage
