#pragma once

#include "core/scenario/Items.h"

namespace terrastage {

/// When each event happens, or would, in the scenario as authored. It looks only at the events that
/// are asked about, and their causes.
class Timetable {
public:
    explicit Timetable(const Scenario& scenario) : m_events(scenario.events) {}

    Time of(const EventId& id) const;
    /// The time of the last of some events.
    Time lastOf(const std::vector<EventId>& ids) const;

private:
    Events m_events;
    mutable std::unordered_map<EventId, Time> m_times;
};

/// Frees an event of some of its causes, and keeps its time.
Event withoutCauses(Event event, const std::function<bool(const EventId&)>& isDropped,
                    const Timetable& times);

/// Makes `to` come after `from`, with the delay that keeps its time where that is possible.
/// checkEdit refuses the result if it closes a cycle.
Edit chainEvents(const Scenario& scenario, const EventId& from, const EventId& to);
Edit unchainEvents(const Scenario& scenario, const EventIds& ids);

/// Moves events in time, keeping their spacing; a chained one changes its delay. Followers follow.
class TimeShift {
public:
    TimeShift(const Scenario& scenario, const EventIds& ids);

    /// No further than keeps all times and delays in range.
    Edit by(Time shift) const;

private:
    std::vector<Event> m_leaders; ///< The others follow from these.
    Time m_least = -latestTime;
    Time m_most = latestTime;
};

/// Changes an id wherever it stands.
Result<Edit> renameEvent(const Scenario& scenario, const EventId& from, const EventId& to);

} // namespace terrastage
