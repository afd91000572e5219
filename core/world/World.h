#pragma once

#include "core/actors/going/PhysicalLayer.h"
#include "core/history/History.h"
#include "core/scenario/Schedule.h"
#include "core/scenery/Scenery.h"
#include "core/world/Snapshot.h"

namespace terrastage {

class World;
using WorldPointer = std::shared_ptr<const World>;

/// All that follows from a scenario and a take, at every time. Immutable, for any thread.
class World {
public:
    /// The forward pass. `take` is as for Scenario::findTake. An earlier world on the same base
    /// lends whatever has not changed; the result is the same without it.
    static Result<WorldPointer> build(Scenario scenario, const QString& take = {},
                                      const WorldPointer& previous = nullptr,
                                      const Progress& progress = {});

    /// Digs all afresh, but for the patches on loan. Worlds that borrow from it keep those.
    static Result<WorldPointer> withLoans(Scenario scenario, const QString& take, PatchLoans loans,
                                          const Progress& progress = {});
    /// A stand-in while the history is dug: one ground at all times, and nothing that happens on
    /// it.
    static Result<WorldPointer> ofFoldedGround(Scenario scenario,
                                               const std::shared_ptr<const Patch>& folded);

    const Scenario& scenario() const { return m_scenario; }
    const Take* take() const { return m_take; }
    /// With the events that actors made.
    const std::vector<Scheduled>& schedule() const { return m_schedule; }
    const History& history() const { return m_history; }
    const MaterialMap& materials() const { return *m_materials; }
    const Effects& effects() const { return *m_effects; }
    const Scenery& scenery() const { return *m_scenery; }
    const Play& play() const { return m_scenery->play(); }
    /// Authored or derived. It must be in the schedule.
    const Event& event(const EventId& id) const;
    /// When held events are set off, whether by the take or by rules.
    const std::map<EventId, Time>& firings() const { return m_firings; }
    /// The scenario's and the actors', faults first.
    std::vector<Problem> problems() const;
    PhysicalLayer physicalLayerAt(Time time) const;
    /// A crater event on water makes a splash, and leaves the ground alone.
    bool isOnWater(const Vec2& place) const;

    Snapshot at(Time time) const;
    /// Of those authored.
    std::size_t eventsAppliedBy(Time time) const;

    /// When the last event is, or would be.
    Time lastEventTime() const {
        return m_schedule.empty() ? Time::zero() : m_schedule.back().time;
    }

    /// Of heights and materials, in hexadecimal.
    QString digestAt(Time time) const;

    /// Use `build`.
    World(Scenario scenario, const World* previous);
    World(const World&) = delete;
    World& operator=(const World&) = delete;
    ~World() = default;

private:
    Result<> unfold(const QString& take, const History& lender, const World* previous,
                    const Progress& progress);
    Result<Play> runForward(const History& previous, const Progress& progress);

    Scenario m_scenario;
    const Take* m_take = nullptr;
    LatLon m_placeOnEarth;
    double m_northDegrees;
    std::shared_ptr<const MaterialMap> m_materials;
    std::shared_ptr<Shading> m_shading;
    std::vector<Scheduled> m_schedule;
    History m_history;
    std::shared_ptr<const Effects> m_effects;
    Events m_derived;
    std::map<EventId, Time> m_firings;
    std::shared_ptr<GoingCaches> m_goingCaches;
    std::shared_ptr<const Scenery> m_scenery;
};

} // namespace terrastage
