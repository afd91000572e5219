#pragma once

#include "core/scenario/Items.h"

namespace terrastage {

/// Its time, or for a chained one its delay.
inline Time& ownTimeOf(Event& event) {
    return event.after.empty() ? event.time : event.delay;
}

/// Sets an event's own time or delay so that it starts at `start`, or as soon after as it can.
Event startingAt(Event event, Time start, const Timetable& times);

/// Frees an event of some of its causes, and keeps its time.
Event withoutCauses(Event event, const std::function<bool(const EventId&)>& isDropped,
                    const Timetable& times);

/// Makes `to` come after `from`, with the delay that keeps its time where that is possible.
/// checkEdit refuses the result if it closes a cycle.
Edit chainEvents(const Scenario& scenario, const EventId& from, const EventId& to);
/// Makes each come after just these, in the same way.
Edit chainAllAfter(const Scenario& scenario, const EventIds& ids,
                   const std::vector<EventId>& causes);
/// Makes each come after the one that starts before it, in the same way.
Edit chainInOrder(const Scenario& scenario, const EventIds& ids);
Edit unchainEvents(const Scenario& scenario, const EventIds& ids);

/// What comes after a phase, or after any that it is in.
std::vector<EventId> followersOfPhases(const Events& events, EventId phase);

/// Those that neither come after any of the others nor are in one, at any remove.
EventIds leadersOf(const Events& events, const EventIds& ids);

/// Moves events in time, keeping their spacing; a chained one changes its delay. Followers and
/// members follow.
class TimeShift {
public:
    TimeShift(const Scenario& scenario, const EventIds& ids);

    /// No further than keeps all times and delays in range.
    Edit by(Time shift) const;

private:
    Scenario m_scenario;
    std::vector<Event> m_leaders; ///< The others follow from these.
    Time m_least = -latestTime;
    Time m_most = latestTime;
};

/// Changes an id wherever it stands.
Result<Edit> renameEvent(const Scenario& scenario, const EventId& from, const EventId& to);

} // namespace terrastage
