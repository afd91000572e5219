#pragma once

#include "core/scenario/Items.h"

namespace terrastage {

/// When each event happens, or would. It looks only at the events that are asked about, and their
/// causes. It refers to the take, which may be null.
class Timetable {
public:
    explicit Timetable(const Scenario& scenario, const Take* take = nullptr)
        : m_events(scenario.events), m_lattice(scenario.lattice()), m_take(take) {}

    Time of(const EventId& id) const { return entryOf(id).time; }
    bool hasHappenedBy(const EventId& id, Time time) const {
        return entryOf(id).happens() && of(id) <= time;
    }
    /// The time of the last of some events.
    Time lastOf(const std::vector<EventId>& ids) const;

private:
    const Scheduled& entryOf(const EventId& id) const;

    Events m_events;
    Lattice m_lattice;
    const Take* m_take;
    mutable std::unordered_map<EventId, Scheduled> m_entries;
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
