#pragma once

#include "core/actors/behaviour/StepContext.h"

namespace terrastage {

/// A shock wave on its way to an actor or a prop.
struct Impact {
    Shock shock;
    EventId cause;
    std::size_t target; ///< In the list of results.
};

/// What the simulation itself carries from step to step.
struct StepState {
    std::set<double> awaitedTimesS;
    std::multimap<Time, Impact> impacts;
    std::optional<Time> lastStep;
    Time busyUntil{};
    std::int64_t steps = 0;
};

/// All that is needed to go on from just after a step. What only ever grows is given by its length,
/// and is taken from the results of any simulation that has this checkpoint.
struct Checkpoint {
    struct Lengths {
        std::size_t track;
        std::size_t hits;
        std::size_t journal;
        std::size_t courses;
    };

    Time time() const { return common.now; }

    StepState step;
    CommonState common;
    std::vector<ActorState> actors = {};
    std::vector<Lengths> lengths = {};
    std::size_t derivedEvents = 0;
    std::size_t derivedFirings = 0;
    std::size_t bytes = 0; ///< Roughly.
};

/// One simulation's checkpoints, in time order, thinned evenly to stay under a cap.
class Checkpoints {
public:
    /// The last one before `focus` is never thinned out, nor is the last of all.
    void add(Checkpoint checkpoint, Time focus);
    Checkpoints before(Time time) const;
    /// Null where there is none.
    const Checkpoint* last() const { return m_all.empty() ? nullptr : m_all.back().get(); }

    /// Of the simulation that made them: see StepContext.
    Time repeatsUntil{};

private:
    std::vector<std::shared_ptr<const Checkpoint>> m_all;
};

/// One version of what actors are simulated on.
struct SimulationInputs {
    const Scenario& scenario;
    const Take* take;
    const PlanPeriods& periods;
};

/// The earliest time at which their cast, rules, paint or settings differ.
Time firstDifferenceOfPlans(const PlanPeriods& some, const PlanPeriods& others);
/// The same for what is driven.
Time firstDifferenceOfDrives(const Take* one, const Take* other);

/// The earliest time at which two simulations can differ. `derived` belongs to the first.
Time firstDivergence(const SimulationInputs& before, const DerivedEvents& derived,
                     const SimulationInputs& after);

} // namespace terrastage
