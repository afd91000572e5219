#pragma once

#include "core/scenario/Event.h"

#include <functional>
#include <span>

namespace terrastage {

/// Finds events, which may be those that an edit would leave.
struct EventLookup {
    std::function<const Event*(const EventId&)> find; ///< Null for an unknown id.
    std::function<std::vector<EventId>(const EventId& phase)> membersOf;

    /// Null if it is in none, or names what is no phase.
    const Event* phaseOf(const Event& event) const {
        const Event* phase = event.phase.empty() ? nullptr : find(event.phase);
        return phase && phase->type == EventType::Phase ? phase : nullptr;
    }
};

/// An event's start, or a phase's end. Any other event's end follows from its start alone.
struct Milestone {
    const Event* event;
    bool isEnd = false;

    static Milestone endOf(const Event& event) { return {&event, event.type == EventType::Phase}; }
    bool operator==(const Milestone&) const = default;

    struct Hasher {
        std::size_t operator()(const Milestone& one) const {
            return std::hash<const Event*>()(one.event) + (one.isEnd ? 1 : 0);
        }
    };
};

/// Those whose times it is worked out from.
std::vector<Milestone> prerequisitesOf(const Milestone& milestone, const EventLookup& lookup);

struct TriggerFault {
    EventId event;
    QString message;
    QString column = "after";
};

/// An unknown id in the `after` or `phase` of one of these events, or a cycle that one of them is
/// on.
std::optional<TriggerFault> findTriggerFault(std::span<const Event* const> events,
                                             const EventLookup& lookup);

} // namespace terrastage
