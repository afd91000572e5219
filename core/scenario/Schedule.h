#pragma once

#include "core/scenario/Barrage.h"
#include "core/scenario/Scenario.h"
#include "core/scenario/Triggers.h"

#include <unordered_map>

namespace terrastage {

enum class Status : std::uint8_t {
    Happens,
    Disabled,
    Cancelled,  ///< In this take.
    Held,       ///< And not fired in this take.
    Waiting,    ///< For an event that does not happen.
    Dangling,   ///< After an event, or in a phase, that is not there.
    InCycle,    ///< Or after one that is.
    TooLate,    ///< Past the 30 days that a scenario may last.
    Impossible, ///< See findFault.
};

struct Scheduled {
    const Event* event = nullptr;
    Time time{}; ///< For one that does not happen, when it would.
    Status status = Status::Happens;
    bool isDerived = false; ///< An actor made it. It is no part of the scenario.
    bool isRound = false;   ///< Nor is a barrage's round.
    /// It is held, or comes after one that is. Its phase does not wait for it, since a firing would
    /// then move the phase's end after that has passed.
    bool isOnCall = false;
    bool awaitsFiring = false;      ///< It, or for a phase its end, waits for a held event.
    Time length{};                  ///< Of a barrage or a phase.
    const Event* firedBy = nullptr; ///< The decision that set off a held event.

    bool happens() const { return status == Status::Happens; }
    Time end() const { return time + length; }
    /// Whether the end of its phase waits for it.
    bool countsInPhase() const {
        return !isOnCall && (happens() || status == Status::Waiting || status == Status::Cancelled);
    }
};

inline bool precedes(const Scheduled& one, const Scheduled& other) {
    return std::tie(one.time, one.event->id) < std::tie(other.time, other.event->id);
}

/// None for one that the take has moved, which no longer waits for them, or for one in a cycle.
inline std::span<const EventId> causesOf(const Scheduled& entry, const Take* take) {
    const bool isFree =
        entry.status == Status::InCycle || (take && take->retimings.contains(entry.event->id));
    return isFree ? std::span<const EventId>() : std::span(entry.event->after);
}

/// When each event happens, or would. It looks only at the events that are asked about, and at
/// those that they depend on. It refers to the take, which may be null.
class Timetable {
public:
    /// With `omitsRecorded` the scenario is the stored one, so what DIS brought into takes is left
    /// out.
    explicit Timetable(const Scenario& scenario, const Take* take = nullptr,
                       bool omitsRecorded = false);

    /// Of the plan, were these events to start at these times, or as soon after as they can.
    Timetable(const Scenario& scenario, std::map<EventId, Time> starts) : Timetable(scenario) {
        m_starts = std::move(starts);
    }

    /// With no event for an unknown id.
    Scheduled entryOf(const EventId& id) const;
    Scheduled entryOf(const Event& event) const;
    Time of(const EventId& id) const { return entryOf(id).time; }
    bool hasHappenedBy(const EventId& id, Time time) const {
        const Scheduled entry = entryOf(id);
        return entry.happens() && entry.time <= time;
    }
    /// When the last of some events ends.
    Time lastOf(const std::vector<EventId>& ids) const;
    /// What an event's own time or delay counts from, were it in the scenario.
    Time anchorOf(const Event& event) const;

private:
    const Scheduled& resolve(const Milestone& wanted) const;
    Scheduled startOf(const Event& event, std::span<const Milestone> earlier) const;
    Scheduled endOfPhase(std::span<const Milestone> earlier) const;

    EventLookup m_lookup;
    Lattice m_lattice;
    const Take* m_take;
    std::map<EventId, Time> m_starts;
    /// Those that are still being worked out stand as InCycle.
    mutable std::unordered_map<Milestone, Scheduled, Milestone::Hasher> m_entries;
};

/// Gives every event its time in a take, which may be null. Sorted by time, then by the id's bytes.
/// It never fails: a file edited elsewhere may hold anything, and what cannot happen says why.
/// With `omitsRecorded` the scenario is the stored one, and the take holds only what rules have
/// fired.
std::vector<Scheduled> makeSchedule(const Scenario& scenario, const Take* take,
                                    bool omitsRecorded = false);
/// Adds the rounds of its barrages.
std::vector<Scheduled> withRounds(std::vector<Scheduled> schedule, const Rounds& rounds);

} // namespace terrastage
