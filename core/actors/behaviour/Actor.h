#pragma once

#include "core/actors/Play.h"
#include "core/terrain/Patch.h"

#include <set>
#include <unordered_set>

namespace terrastage {

struct Actor;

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
        const Actor* enemy;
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
    std::vector<Leg> legs;
    std::size_t nextLeg = 0;
    bool reachesGoal = true;

    bool isUnderWay() const { return nextLeg < legs.size(); }
};

/// A rule as one actor follows it.
struct Habit {
    const Rule* rule;
    int firings = 0;
    Time restsUntil{};
    bool wasRefused = false; ///< So that the journal says why only once.
};

/// An actor during the forward pass.
struct Actor {
    explicit Actor(Life& own);

    const Entity& entity() const { return life.entity; }
    double damage() const { return life.blows.empty() ? 0 : life.blows.back().damage; }
    bool isDestroyed() const { return damage() >= 1; }
    /// Moves off afresh, by the route or to a place.
    void setOff(const std::optional<Vec2>& diversion);

    Life& life;
    Stance stance;
    Hash seed;
    int side = 0;       ///< Equal for friends, and 0 for neutrals.
    double fieldCosine; ///< Of half its field of view.

    std::vector<Stimulus> stimuli;
    std::vector<const Change*> unseen; ///< Near `scannedAt`.
    std::optional<Vec2> scannedAt;
    std::size_t changesScanned = 0;
    std::size_t changesKnownAtScan = 0;

    Memory memory;
    std::vector<Habit> habits;
    Orders orders;
    const Actor* ahead = nullptr; ///< In its convoy.
    bool sharesRoute = false;     ///< With the one ahead.

    const Drive* drive = nullptr;
    Time reloadsUntil{};
    int decisions = 0;
};

} // namespace terrastage
