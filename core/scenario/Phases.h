#pragma once

#include "core/scenario/Items.h"

namespace terrastage {

// None of these moves any event in time.

/// Puts events into a new phase, whose id is given back in `id`. It takes over what the first of
/// them comes after, so that it moves whole.
Edit groupIntoPhase(const Scenario& scenario, const EventIds& ids, EventId& id);
/// An empty `phase` takes them out of any. Refused for one that would come before the phase starts.
Result<Edit> moveIntoPhase(const Scenario& scenario, const EventIds& ids, const EventId& phase);
/// Removes phases, and keeps their members.
Edit ungroupPhases(const Scenario& scenario, const EventIds& ids);
/// Turns each barrage into a phase with the same id, whose members are its rounds.
Edit breakBarrages(const Scenario& scenario, const EventIds& ids);

} // namespace terrastage
