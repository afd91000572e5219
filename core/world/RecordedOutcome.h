#pragma once

#include "core/actors/ActorResults.h"
#include "core/actors/EventQueue.h"
#include "core/actors/PlanPeriod.h"

namespace terrastage {

// A closed take keeps what its actors did, so that a release with other actors does not rewrite it.

/// Raise it with any change to what actors do. RecordTest fails if that is forgotten.
constexpr int simulationVersion = 2;

struct RecordedOutcome {
    ActorResults actors;
    DerivedEvents derived;
};

/// Places are kept to a centimetre. It holds only what follows the start that it has in common with
/// `base`, the id of another of the scenario's outcomes, if that is there.
StoredOutcome packOutcome(const ActorResults& actors, const DerivedEvents& derived,
                          const Scenario& stored, const std::string& base);

/// The outcome of a closed take that another version simulated. None for any other, which this
/// version simulates to the same result.
Result<std::optional<RecordedOutcome>> findOlderOutcome(const TakeView& view,
                                                        const PlanPeriods& periods);
bool hasOlderOutcome(const Take& take, const Scenario& stored);
/// For whoever branches from such a take.
QString olderOutcomeMessage(const Take& take);

} // namespace terrastage
