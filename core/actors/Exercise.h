#pragma once

#include "core/actors/behaviour/Situation.h"
#include "core/basics/Progress.h"

namespace terrastage {

/// The actors' part of the forward pass: a fixed step of input and logic, which skips the times
/// when nothing can happen. It uses only arithmetic that every processor rounds alike.
class Exercise {
public:
    /// It refers to the scenario, the take and the agenda.
    Exercise(const Scenario& scenario, const Take* take,
             const std::shared_ptr<const MaterialMap>& materials, Agenda& agenda,
             std::shared_ptr<GoingCaches> caches);

    /// None once nothing more will happen.
    std::optional<Time> nextStep();
    /// To be told of each event up to that step, and of its change to the ground, if any.
    void witness(const Scheduled& entry, const Change* change);
    /// `progress` is asked only whether to go on, since one step may plan a thousand ways.
    Result<> step(Time now, const Ground& ground, const Progress& progress);
    /// A guess, which only grows.
    double shareDone() const;

    Play finish() &&;

private:
    struct Impact {
        Shock shock;
        std::size_t life;
    };

    void setAlarms();
    void broadcast(const Stimulus& stimulus);
    void suffer(const Impact& impact, Time time);
    void sense();
    void perform(Actor& actor);
    void setGround(const Ground& ground);

    Play m_play;
    Situation m_situation;
    Ground m_noGround;
    std::vector<Actor*> m_actorOfLife;
    std::set<EventId> m_awaitedEvents;
    std::set<double> m_awaitedTimesS;
    std::multimap<Time, Impact> m_impacts;
    std::vector<Scheduled> m_newSmoke;
    std::optional<Time> m_lastStep;
    Time m_busyUntil{};
    std::int64_t m_steps = 0;
};

} // namespace terrastage
