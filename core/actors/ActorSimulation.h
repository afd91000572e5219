#pragma once

#include "core/actors/Checkpoints.h"
#include "core/basics/Progress.h"

namespace terrastage {

/// The actors' part of the forward pass: a fixed step of input and logic, which skips the times
/// when nothing can happen. It uses only arithmetic that every processor rounds alike.
class ActorSimulation {
public:
    /// It refers to the inputs, the visitors and the event queue.
    ActorSimulation(const SimulationInputs& inputs,
                    const std::map<std::size_t, ActorRecord>& visitors, EventQueue& eventQueue,
                    std::shared_ptr<PassabilityCaches> caches);

    /// Goes on from a checkpoint, in place of time 0. The results are those that it came with.
    void resume(const Checkpoint& checkpoint, const ActorResults& results);
    /// For each event up to that checkpoint, whose effects it already holds.
    void recall(const Scheduled& entry, const Change* change);
    /// Only just after a step.
    Checkpoint checkpoint() const;
    Time repeatsUntil() const { return m_context.repeatsUntil; }

    /// None once nothing more will happen.
    std::optional<Time> nextStep();
    /// To be told of each event up to that step, and of its change to the ground, if any.
    void witness(const Scheduled& entry, const Change* change);
    /// `progress` is asked only whether to go on, since one step may plan a thousand ways.
    Result<> step(Time now, const Ground& ground, const Progress& progress);
    /// A guess, which only grows.
    double shareDone() const;

    ActorResults finish() &&;

private:
    void setAlarms();
    void addVisitors(const std::map<std::size_t, ActorRecord>& visitors);
    /// Those that have begun by the present step.
    void enterPeriods();
    void clearFlattenedProps();
    void broadcast(const Stimulus& stimulus);
    void suffer(const Impact& impact, Time time);
    void sense();
    void perform(Actor& actor);
    void setGround(const Ground& ground);

    const PlanPeriods& m_periods;
    std::size_t m_nextPeriod = 0;
    std::shared_ptr<PassabilityCaches> m_caches;
    std::map<Time, Time> m_visits; ///< When any visitor is there: from each start to its end.
    ActorResults m_results;
    StepContext m_context;
    Ground m_noGround;
    std::vector<Actor*> m_actorOfRecord;
    std::set<EventId> m_awaitedEvents;
    std::set<Time> m_fixedAlarms; ///< Steps that the scenario and the take need.
    std::vector<Scheduled> m_newSmoke;
    StepState m_state;
};

} // namespace terrastage
