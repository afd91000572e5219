#pragma once

#include "core/actors/behaviour/StepContext.h"

namespace terrastage {

/// A record for each valid actor and prop, as it stands at time 0.
std::vector<ActorRecord> recordsOf(const Scenario& scenario);

/// The same for all that any period has, in the order of their ids.
std::vector<ActorRecord> recordsOf(const PlanPeriods& periods);

/// The places in the scenario's list of those that are enabled and sound.
std::vector<std::size_t> activeRulesOf(const Scenario& scenario);

/// Fills a context with its actors, their sides and their drives. It then refers to the records and
/// the take.
void castActors(std::span<ActorRecord> records, const Take* take, StepContext& context);
/// Puts a period's rules, convoys and zones in force. Actors that it changes take their new orders
/// from where they are.
void enterPeriod(const PlanPeriod& period, std::span<ActorRecord> records, StepContext& context);

} // namespace terrastage
