#pragma once

#include "core/actors/Agenda.h"
#include "core/actors/Sight.h"
#include "core/actors/behaviour/Actor.h"
#include "core/actors/going/GoingMap.h"

namespace terrastage {

/// It carries all that its sender knows.
struct Message {
    const Actor* sender;
    Vec2 sentFrom;
    Clause clause; ///< Radio with its words, or an order to the sender's group.
    EventId cause;
    std::vector<Memory::Survey> surveys;
    std::vector<Memory::Contact> enemies;
};

/// The world at the present step, which all actors sense and act on.
struct Situation {
    Situation(const Scenario& authored, const std::shared_ptr<const MaterialMap>& materials,
              Agenda& events, std::shared_ptr<GoingCaches> caches)
        : scenario(authored), agenda(events), layer(authored, materials, std::move(caches)),
          ground(layer.ground()) {}

    GoingMap& goingFor(const Actor& actor) {
        return going.at(static_cast<std::size_t>(actor.life.kind.mobility));
    }
    /// Over the ground, and past any smoke.
    bool isInSight(const Vec3& from, const Vec3& to) {
        return std::ranges::none_of(
                   smoke, [&](const SmokeBank& bank) { return bank.hides(from, to, now); }) &&
               clearsGround(ground, from, to);
    }
    Vec3 topOf(const Life& life, const Vec2& place) {
        return ground.onGround(place) + Vec3(0, 0, 0.9 * life.sizeM().z());
    }
    /// As the timeline names it, and by its id too where that may be needed to find it.
    QString nameOfEvent(const EventId& id) const {
        const auto authored = scenario.events.find(id);
        if (authored == scenario.events.end())
            return agenda.labelOfDerived(id);
        return authored->second.label.isEmpty()
                   ? toText(id)
                   : Text::tr("%1 (%2)").arg(authored->second.label, toText(id));
    }

    bool hasRoomInJournal(const Actor& actor) const { return actor.life.journal.size() < 2000; }
    void note(Actor& actor, Note::Part part, const QString& text) const {
        if (hasRoomInJournal(actor))
            actor.life.journal.push_back({now, part, text});
    }

    const Scenario& scenario;
    Agenda& agenda;
    PhysicalLayer layer;
    GroundReader ground;
    std::array<GoingMap, 3> going{
        {{layer, Mobility::Wheels}, {layer, Mobility::Tracks}, {layer, Mobility::Feet}}};

    Time now{};
    Time repeatsUntil{}; ///< Rules that repeat would otherwise go on for ever.
    std::vector<Actor> actors;
    std::vector<const Entity*> zones;
    std::vector<const Change*> changes; ///< Since time 0.
    std::vector<SmokeBank> smoke;
    std::multimap<Time, Message> messages; ///< By their arrival.
    std::set<Time> alarms;                 ///< Steps that must not be skipped.
    std::set<const Rule*> spentRules;
    std::vector<Problem> problems;
};

} // namespace terrastage
