#pragma once

#include "core/actors/Checkpoints.h"
#include "core/history/History.h"
#include "core/world/RecordedOutcome.h"

namespace terrastage {

/// How far actors are simulated. What they do up to there does not depend on it.
struct SimulationLimit {
    Time until = Time::max();
    /// Wall time for which they go on past `until`, so that a small scenario is finished at once.
    double spareMs = 0;
    /// Where the next edit is likely to take effect. A checkpoint is kept just before it.
    Time focus = Time::max();

    /// A shock is felt a step after it arrives, so a moment needs a little more than itself.
    static SimulationLimit through(Time time, double spareMs = 0) {
        return {std::min(time, latestTime) + std::chrono::seconds(1), spareMs, time};
    }
};

/// What the events and the actors of a scenario make of each other.
struct Outcome {
    History history;
    std::vector<Scheduled> schedule = {}; ///< With the events that actors made.
    Rounds rounds = {};
    DerivedEvents derived = {};
    std::map<EventId, Time> firings = {};
    Checkpoints checkpoints = {};
};

/// An earlier pass on the same ground.
struct EarlierPass {
    SimulationInputs inputs;
    const Outcome& outcome;
    const ActorResults& actors;
};

struct ForwardPass {
    SimulationInputs inputs;
    const std::shared_ptr<PassabilityCaches>& caches;
    /// The actors resume from its last checkpoint before the first difference.
    std::optional<EarlierPass> earlier;
    SimulationLimit limit;

    /// Merges the events with the actors' steps, in time order. `outcome` comes with the history
    /// whose caches and changes are to be reused, and with the rounds.
    Result<ActorResults> run(Outcome& outcome, const Progress& progress) const;
    /// The same with no simulation: the actors do what is recorded.
    Result<ActorResults> replay(RecordedOutcome recorded, Outcome& outcome,
                                const Progress& progress) const;
};

/// By the first ground, since water does not follow the craters.
bool isWater(const Vec2& place, const MaterialMap& materials, GroundReader& first);

} // namespace terrastage
