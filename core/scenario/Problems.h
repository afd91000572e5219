#pragma once

#include "core/scenario/Schedule.h"

namespace terrastage {

/// Something in a scenario that will not do what its author seems to mean.
struct Problem {
    QString message;
    std::optional<EventId> event = {};
    std::optional<RegionId> region = {};
    bool isFault = true; ///< Otherwise it is only worth a look.
    std::optional<EntityId> entity = {};
    std::optional<Time> time = {}; ///< When it shows.
    std::optional<std::string> rule = {};
};

/// Faults first.
std::vector<Problem> findProblems(const Scenario& scenario, const std::vector<Scheduled>& schedule,
                                  bool isTake = false);

} // namespace terrastage
