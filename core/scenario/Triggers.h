#pragma once

#include "core/scenario/Event.h"

#include <functional>
#include <span>

namespace terrastage {

using EventLookup = std::function<const Event*(const EventId&)>;

struct TriggerFault {
    EventId event;
    QString message;
};

/// An unknown id in the `after` of one of these events, or a cycle that one of them is on.
std::optional<TriggerFault> findTriggerFault(std::span<const Event* const> events,
                                             const EventLookup& lookup);

} // namespace terrastage
