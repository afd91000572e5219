#pragma once

#include "core/scenario/Edit.h"

namespace terrastage {

/// Turns the names in the `phase` of imported events into ids. It adds a phase at time 0 for each
/// name that is neither the id nor the label of one.
void resolvePhaseNames(const Scenario& scenario, Edit& edit);

/// Makes the times of these events count from the starts of their phases. The edit must have no
/// cycle. Gives the first that would come before its phase.
std::optional<EventId> countFromPhases(const Scenario& scenario, std::vector<EventId> ids,
                                       Edit& edit);

} // namespace terrastage
