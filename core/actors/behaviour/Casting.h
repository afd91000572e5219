#pragma once

#include "core/actors/behaviour/StepContext.h"

namespace terrastage {

/// A record for each valid actor and prop, as it stands at time 0.
std::vector<ActorRecord> recordsOf(const Scenario& scenario);

/// The places in the scenario's list of those that are enabled and sound.
std::vector<std::size_t> activeRulesOf(const Scenario& scenario);

/// Fills a context with its actors, in their sides and convoys and with their rules and drives,
/// and with its zones. It then refers to the records and the take.
void castActors(std::span<ActorRecord> records, const Take* take, StepContext& context);

} // namespace terrastage
