#pragma once

#include "core/actors/ActorResults.h"
#include "core/terrain/Patch.h"

#include <set>
#include <unordered_set>

namespace terrastage {

/// An actor's place in the list of all. A visitor's lies far past its end.
using ActorIndex = std::size_t;

/// Something that the sensor has let through to the controller.
struct Stimulus {
    Clause clause;
    EventId cause = {}; ///< For the DAG, where an event lies behind it.
};

/// An actor's picture of the situation.
struct Memory {
    /// Ground that it knows as it was at a time. It knows all other ground as it was at time 0.
    struct Survey {
        const Change* change;
        Time time;
    };
    struct Contact {
        ActorIndex enemy;
        Vec2 place;
        Time time;
        bool isOwn; ///< Seen, and not only heard of.
    };

    static constexpr Time contactsLast = std::chrono::seconds(30);

    std::vector<Survey> surveys;
    std::unordered_set<const Change*> changes;
    std::vector<Contact> enemies; ///< In the actors' order.
    std::set<QString> messages;   ///< In lower case.
    std::set<EntityId> zones;     ///< That it is in.

    /// Tells whether it is news.
    bool learn(const Survey& survey);
    /// Keeps the later of two contacts with one enemy.
    void hearOf(std::span<const Contact> contacts);
    Time knownAt(const Box2& area) const;
    const Contact* nearestEnemy(const Vec2& place, Time now) const;
};

/// What the controller has told the performer. It goes on with them until it is given others.
struct Orders {
    struct Leg {
        Vec2 end;
        std::size_t waypoint; ///< That it leads to.
    };

    std::vector<Vec2> route;
    std::size_t nextWaypoint = 0;
    std::optional<Vec2> diversion; ///< Outranks the route.
    double speedMps = 0;
    Time haltedUntil{};

    bool needsPlan = true;
    bool isPlanDeferred = false; ///< See `planOrDefer`.
    std::vector<Leg> legs;
    std::size_t nextLeg = 0;
    bool reachesGoal = true;

    bool isUnderWay() const { return isPlanDeferred || nextLeg < legs.size(); }
};

/// How an actor is getting past the others.
struct TrafficState {
    std::vector<ActorIndex> neighbours; ///< The nearest few, as of the last second.
    Time nextLook{};
    double speedLimitMps = HUGE_VAL;
    std::optional<ActorIndex> obstacle = {}; ///< That it is slowing for.
    std::optional<ActorIndex> passed = {};   ///< That it last steered round.
    std::optional<ActorIndex> ignored = {};  ///< That it is squeezing past.
    std::optional<Time> stuckSince = {};
    bool isGoalTaken = false;     ///< By the obstacle, so stopping behind that is arriving.
    double leastLeftM = HUGE_VAL; ///< Of its way, at any detour.
    int detoursInVain = 0;
};

/// A rule as one actor follows it.
struct RuleState {
    std::size_t rule; ///< In the scenario's list.
    int firings = 0;
    Time restsUntil{};
    bool wasRefused = false; ///< So that the journal says why only once.
};

/// All of an actor that changes from step to step. It can be copied into another simulation of the
/// same history.
struct ActorState {
    ActorPose pose;
    std::vector<Stimulus> stimuli;
    std::vector<const Change*> unseen; ///< Near `scannedAt`.
    std::optional<Vec2> scannedAt;
    std::size_t changesScanned = 0;
    std::size_t changesKnownAtScan = 0;
    Memory memory;
    std::vector<RuleState> ruleStates;
    Orders orders;
    Time reloadsUntil{};
    int decisions = 0;
    TrafficState traffic;
    bool isAbsent = false; ///< Not yet in the take, or no longer.

    /// Roughly.
    std::size_t bytes() const;
};

/// An actor while it is simulated.
struct Actor : ActorState {
    Actor(ActorRecord& own, ActorIndex place);

    const Entity& entity() const { return record.entity; }
    double damage() const { return record.hits.empty() ? 0 : record.hits.back().damage; }
    bool isDestroyed() const { return damage() >= 1; }
    /// Whether it senses and acts.
    bool isActive() const { return !isAbsent && !isDestroyed(); }
    /// Moves off afresh, by the route or to a place.
    void setOff(const std::optional<Vec2>& diversion);

    ActorRecord& record;
    ActorIndex index;
    Hash seed;
    int side = 0;                 ///< Equal for friends, and 0 for neutrals.
    double fieldCosine;           ///< Of half its field of view.
    const Actor* ahead = nullptr; ///< In its convoy.
    bool sharesRoute = false;     ///< With the one ahead.
    const Drive* drive = nullptr;
};

} // namespace terrastage
