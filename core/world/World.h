#pragma once

#include "core/scenery/Scenery.h"
#include "core/world/ForwardPass.h"
#include "core/world/Snapshot.h"

namespace terrastage {

class World;
using WorldPointer = std::shared_ptr<const World>;

/// All that follows from a scenario and a take, at every time. One built with a limit has its
/// actors only up to `actors().pausedAt`. Immutable, for any thread.
class World {
public:
    /// Indexes the ground's changes, which are dug on demand, and simulates the actors. An earlier
    /// world on the same base lends whatever has not changed; the result is the same without it.
    static Result<WorldPointer> build(TakeView view, const WorldPointer& previous = nullptr,
                                      const Progress& progress = {},
                                      const SimulationLimit& limit = {});
    /// `take` is as for `viewOf`.
    static Result<WorldPointer> build(const Scenario& stored, const QString& take = {},
                                      const WorldPointer& previous = nullptr,
                                      const Progress& progress = {},
                                      const SimulationLimit& limit = {});

    /// Starts with empty caches and the patches on loan. Worlds that borrow from it keep those.
    static Result<WorldPointer> withLoans(const Scenario& stored, const QString& take,
                                          PatchLoans loans, const Progress& progress = {});
    /// A stand-in for a station that has just joined: one ground at all times, and no events.
    static Result<WorldPointer> ofFoldedGround(const Scenario& stored,
                                               const std::shared_ptr<const Patch>& folded);

    const TakeView& view() const { return m_view; }
    /// As its take has it.
    const Scenario& scenario() const { return m_view.scenario; }
    const Scenario& stored() const { return m_view.stored; }
    const Take* take() const { return m_view.takeOrNull(); }
    /// The bearing of true north on the grid.
    double northDegrees() const { return m_northDegrees; }
    const PlanPeriods& periods() const { return m_periods; }
    const DerivedEvents& derivedEvents() const { return m_outcome.derived; }
    const Rounds& rounds() const { return m_outcome.rounds; }
    /// With barrages' rounds, and the events that actors made.
    const std::vector<Scheduled>& schedule() const { return m_outcome.schedule; }
    /// Those that are enabled, in the order planned, which firing one does not change.
    const std::vector<Scheduled>& heldEvents() const { return m_held; }
    /// The smoke screens that happen, in time order.
    const std::vector<Scheduled>& smokeScreens() const { return m_smokeScreens; }
    /// That must be shown with the place, for the data in it. Empty for none.
    const QString& credit() const { return m_credit; }
    const History& history() const { return m_outcome.history; }
    /// The last, where paint entered a running take.
    const MaterialMap& materials() const { return *m_periods.back().materials; }
    const MaterialMap& materialsAt(Time time) const { return *periodAt(m_periods, time).materials; }
    const Effects& effects() const { return *m_effects; }
    const Scenery& scenery() const { return *m_scenery; }
    const ActorResults& actors() const { return m_scenery->actors(); }
    /// Authored, derived or a round. It must be in the schedule.
    const Event& event(const EventId& id) const;
    /// When held events are set off, whether by the take or by rules.
    const std::map<EventId, Time>& firings() const { return m_outcome.firings; }
    /// The scenario's and the actors', faults first.
    std::vector<Problem> problems() const;
    /// It refers to the world.
    PhysicalLayer physicalLayerAt(Time time) const;
    /// A crater event on water makes a splash, and leaves the ground alone.
    bool isOnWater(const Vec2& place) const;

    Snapshot at(Time time) const;
    /// Of those authored, with rounds in place of barrages and phases.
    std::size_t eventsAppliedBy(Time time) const;

    /// When the last event is, or would be.
    Time lastEventTime() const {
        return m_outcome.schedule.empty() ? Time::zero() : m_outcome.schedule.back().time;
    }

    /// When the last event happens, or the last actor stops.
    Time endTime() const;
    /// Where its take was ended, or else `endTime`.
    Time endOfRecord() const { return take() && take()->end ? *take()->end : endTime(); }
    /// Of heights and materials, in hexadecimal.
    Result<QString> digestAt(Time time, const Progress& progress) const;
    QString digestAt(Time time) const { return digestAt(time, {}).value(); }

    /// Use `build`.
    World(TakeView view, const World* previous);
    World(const World&) = delete;
    World& operator=(const World&) = delete;
    ~World() = default;

private:
    Result<> runForwardPass(const World* previous, const Progress& progress = {},
                            const SimulationLimit& limit = {});

    SimulationInputs inputs() const { return {scenario(), take(), m_periods}; }

    TakeView m_view;
    PlanPeriods m_periods;
    LatLon m_placeOnEarth;
    double m_northDegrees;
    std::shared_ptr<Shading> m_shading;
    Outcome m_outcome;
    std::vector<Scheduled> m_held;
    std::vector<Scheduled> m_smokeScreens;
    QString m_credit;
    std::shared_ptr<const Effects> m_effects;
    std::shared_ptr<PassabilityCaches> m_passabilityCaches;
    std::shared_ptr<const Scenery> m_scenery;
};

} // namespace terrastage
