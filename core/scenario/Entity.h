#pragma once

#include "core/scenario/Kinds.h"

namespace terrastage {

using EntityId = std::string;

enum class Role { Actor, Prop, Zone };

constexpr std::size_t maxEntities = 20'000;
constexpr double minSpeedMps = 0.1;
constexpr double maxSpeedMps = 60;
constexpr double maxAirspeedMps = 1000;
constexpr double maxHeightM = 30'000;
constexpr std::size_t maxTrackPoints = 200'000;
/// How far off the terrain a track or a pose may lie.
constexpr double farthestOffTerrainM = 200'000;
constexpr double maxSightM = 10'000;
constexpr double maxRadioM = 1e6;
constexpr double minScale = 0.05;
constexpr double maxScale = 50;
constexpr double largestZoneM = 50'000;

struct Senses {
    double sightM = 400;
    double fieldDegrees = 140;
    double radioM = 3000; ///< How far its own messages carry.
    Time radioDelay = std::chrono::seconds(1);

    bool operator==(const Senses&) const = default;
};

/// Counted from its actor's start and position, so that the track moves with them.
struct TrackPoint {
    Time time{};
    Vec2 offsetM = Vec2::Zero();
    std::optional<double> heightM = {}; ///< Above the sea. By default it is on the ground.

    bool operator==(const TrackPoint&) const = default;
};

/// An actor, a prop or a trigger zone, as it is at time 0.
struct Entity {
    EntityId id = {};
    Role role = Role::Actor;
    std::string kind = "truck";
    QString label = {};
    QString side = {};  ///< Any name. Actors of different sides are enemies, unless one is neutral.
    QString group = {}; ///< Its members keep convoy, and halt and scatter together.
    Vec2 position = Vec2::Zero();
    /// Clockwise from north. By default an actor faces its first waypoint.
    std::optional<double> headingDegrees = {};
    double scale = 1;
    double radiusM = 30; ///< Of a zone.

    std::vector<Vec2> route = {};
    std::optional<double> speedMps = {}; ///< By default its kind's.
    Time start{};                        ///< When it sets off.
    Senses senses = {};
    Uid uid = 0;

    /// Of what flies, above the ground: at its position, and then at each waypoint. The last holds
    /// for the rest.
    std::vector<double> heightsM = {};
    std::vector<TrackPoint> track = {};      ///< In place of a route. Its times rise.
    std::optional<double> temperatureC = {}; ///< Makes it a black body.

    /// 0 is its position, and 1 its first waypoint.
    double heightAtM(std::size_t point, const EntityKind& own) const {
        if (heightsM.empty())
            return own.lift == Lift::Wings ? 300 : 60;
        return heightsM[std::min(point, heightsM.size() - 1)];
    }
    /// Gives every point of its route a height of its own, so that one can be changed.
    void fillHeights(const EntityKind& own) {
        heightsM.resize(route.size() + 1, heightAtM(route.size(), own));
    }

    bool operator==(const Entity&) const = default;
};

using Entities = SharedMap<EntityId, Entity>;

/// With the column of the actor table that holds the faulty value.
std::optional<EventFault> findFault(const Entity& entity, const Lattice& lattice,
                                    const std::vector<EntityKind>& kinds);

QString titleOf(const Entity& entity);

/// The usual ones, for lists.
QStringList usualSides();
bool isNeutral(const QString& side);
Rgb colourOfSide(const QString& side);

} // namespace terrastage
