#pragma once

#include "core/actors/EventQueue.h"
#include "core/actors/PlanPeriod.h"
#include "core/actors/behaviour/Actor.h"
#include "core/actors/passability/PassabilityMap.h"
#include "core/actors/sight/Sight.h"

namespace terrastage {

/// It carries all that its sender knows.
struct Message {
    ActorIndex sender;
    Vec2 sentFrom;
    Clause clause; ///< Radio with its words, or an order to the sender's group.
    EventId cause;
    std::vector<Memory::Survey> surveys;
    std::vector<Memory::Contact> enemies;
};

/// What actors share, and what changes from step to step.
struct CommonState {
    Time now{};
    std::vector<SmokeBank> smoke;
    std::multimap<Time, Message> messages; ///< By their arrival.
    std::set<Time> alarms; ///< Steps that a rule needs, and that must not be skipped.
    std::set<std::size_t> spentRules;
    std::vector<Problem> problems;
    Time nextCensus{}; ///< When actors next list their neighbours.
};

/// Another simulator's entity, which actors see and steer round.
struct Visitor {
    const ActorRecord* record;
    int side;
};

/// The world at the present step, which all actors sense and act on.
struct StepContext : CommonState {
    StepContext(const Scenario& authored, const PlanPeriod& first, EventQueue& events,
                std::shared_ptr<PassabilityCaches> caches)
        : scenario(authored), plan(first.plan), eventQueue(events),
          firstMaterials(*first.materials), solids({}, authored.lattice()),
          layer(*first.plan, first.materials, std::move(caches), blasts), ground(layer.ground()) {}

    PassabilityMap& passabilityFor(const Actor& actor) {
        return passability.at(static_cast<std::size_t>(actor.record.kind.mobility));
    }
    bool isInSight(const Vec3& from, const Vec3& to) {
        return Cover{firstMaterials, blasts, solids, smoke, now, scenario.airAt(now)}.isClear(
            from, to, ground);
    }
    Vec3 topOf(const ActorRecord& record, const Vec2& place) {
        // Its heading tells only whether it is on a bridge.
        return record.topAt(
            {place, ground.ground().first ? record.track.at(now).heading : Vec2::Zero()}, now,
            ground);
    }
    QString nameOfEvent(const EventId& id) const { return eventQueue.nameOf(id); }

    bool hasRoomInJournal(const Actor& actor) const { return actor.record.journal.size() < 2000; }
    void note(Actor& actor, Note::Part part, const QString& text,
              Note::Topic topic = Note::Topic::Other) const {
        if (hasRoomInJournal(actor))
            actor.record.journal.push_back({now, part, text, topic});
    }
    /// Of an actor or a visitor.
    const ActorRecord& recordOf(ActorIndex index) const {
        return index < actors.size() ? actors[index].record : *visitors.at(index).record;
    }
    /// Equal for friends, and 0 for neutrals.
    int sideNamed(const QString& name) {
        return isNeutral(name) ? 0
                               : sides.try_emplace(name.toLower(), sides.size() + 1).first->second;
    }

    const Scenario& scenario;
    const Scenario* plan; ///< Whose entities and rules are in force.
    EventQueue& eventQueue;
    const MaterialMap& firstMaterials; ///< Whose woods stay for the whole take.
    Blasts blasts;
    Solids solids;
    PhysicalLayer layer;
    GroundReader ground;
    std::array<PassabilityMap, 3> passability{
        {{layer, Mobility::Wheels}, {layer, Mobility::Tracks}, {layer, Mobility::Feet}}};

    Time repeatsUntil{}; ///< Rules that repeat would otherwise go on for ever.
    std::vector<Actor> actors;
    std::map<ActorIndex, Visitor> visitors;
    std::map<QString, int> sides;
    std::vector<const Entity*> zones;
    std::vector<const Change*> changes; ///< Since time 0.
};

} // namespace terrastage
