#pragma once

#include "core/actors/Shock.h"
#include "core/actors/TimedPath.h"
#include "core/scenario/Problems.h"
#include "core/terrain/GroundReader.h"

namespace terrastage {

/// A line of an actor's journal.
struct Note {
    enum class Part { Sensor, Controller, Performer };
    enum class Topic { Other, SightsEnemy, Radios, IsHit, Routine };

    Time time{};
    Part part = Part::Sensor;
    QString text;
    Topic topic = Topic::Other;
};

/// A shock wave's arrival.
struct ShockHit {
    Time time{};
    Vec2 away = Vec2::Zero(); ///< The way that it travels; zero from straight above.
    double overpressureKPa = 0;
    double damage = 0; ///< All so far.
};

/// The way that an actor meant to take from a time on, and where it then was.
struct Course {
    Time time{};
    std::vector<Vec2> points;
};

/// For how long one report keeps another simulator's entity in the world.
struct Sighting {
    Time time{};
    Time end{};
    float heightM = 0; ///< That it keeps where the ground is lower.
    float climbMps = 0;
    Attitude attitude = {};
};

/// What became of one actor or prop.
struct ActorRecord {
    /// From here on it looks damaged, and an actor is slower.
    static constexpr double damaged = 0.25;

    Entity entity;
    EntityKind kind;
    Track track;
    std::vector<ShockHit> hits = {};
    std::vector<Note> journal = {};
    std::vector<Course> courses = {};
    std::vector<Sighting> sightings = {}; ///< Only a visitor from another simulator has them.

    /// When it comes and goes, where an edit of the plan added or deleted it in a running take.
    std::map<Time, bool> presence = {};

    bool isVisitor() const { return !sightings.empty(); }
    /// Otherwise it is a visitor, or keeps to a path.
    bool isSimulated() const { return !isVisitor() && !track.path(); }
    bool keepsToGround() const {
        return !isVisitor() && !(track.path() && track.path()->hasHeights());
    }
    /// Null for one of our own, and for a visitor that is not there.
    const Sighting* sightingAt(Time time) const {
        const auto next = std::ranges::upper_bound(sightings, time, {}, &Sighting::time);
        return next != sightings.begin() && time < std::prev(next)->end ? &*std::prev(next)
                                                                        : nullptr;
    }
    bool isPresentAt(Time time) const {
        if (isVisitor())
            return sightingAt(time) != nullptr;
        if (track.path() && !track.path()->isPresentAt(time))
            return false;
        const auto next = presence.upper_bound(time);
        return next == presence.begin() || std::prev(next)->second;
    }
    /// The ground's height, unless it flies or floats.
    double heightOverM(double groundM, Time time) const {
        if (const TimedPath* path = track.path(); path && path->hasHeights())
            return std::max(groundM, path->placeAt(time).z());
        const Sighting* sighting = sightingAt(time);
        return sighting
                   ? std::max(groundM, sighting->heightM +
                                           sighting->climbMps * toSeconds(time - sighting->time))
                   : groundM;
    }

    /// On the ground, on a bridge or in the air.
    Vec3 footAt(const ActorPose& pose, Time time, GroundReader& ground) const {
        return withHeight(pose.place, heightOverM(ground.footingM(pose.place, pose.heading), time));
    }
    /// None while it is on the ground.
    std::optional<Attitude> attitudeAt(Time time, GroundReader& ground) const {
        if (keepsToGround())
            return std::nullopt;
        if (const double groundM = ground.heightM(track.at(time).place);
            heightOverM(groundM, time) < groundM + 0.05)
            return std::nullopt;
        return track.path() ? track.path()->attitudeAt(time) : sightingAt(time)->attitude;
    }
    /// That it sees from, and that must be seen of it.
    Vec3 topAt(const ActorPose& pose, Time time, GroundReader& ground) const {
        return footAt(pose, time, ground) + Vec3(0, 0, 0.9 * sizeM().z());
    }

    Vec3 sizeM() const { return kind.sizeM * entity.scale; }
    std::span<const ShockHit> hitsBy(Time time) const {
        return {hits.begin(), std::ranges::upper_bound(hits, time, {}, &ShockHit::time)};
    }
    double damageAt(Time time) const {
        return hitsBy(time).empty() ? 0 : hitsBy(time).back().damage;
    }
    std::span<const Note> journalBy(Time time) const {
        return {journal.begin(), std::ranges::upper_bound(journal, time, {}, &Note::time)};
    }
    /// Null before its first.
    const Course* courseAt(Time time) const {
        const auto next = std::ranges::upper_bound(courses, time, {}, &Course::time);
        return next == courses.begin() ? nullptr : &*std::prev(next);
    }
};

/// All that actors and props did and suffered in one world. Seeking in it is a binary search.
struct ActorResults {
    std::vector<ActorRecord> records; ///< In the order of their ids.
    std::vector<Problem> problems;
    /// Where the simulation has been stopped early: actors stand still from this time on.
    std::optional<Time> pausedAt = {};

    const ActorRecord* find(const EntityId& id) const {
        const auto found = std::ranges::lower_bound(
            records, id, {},
            [](const ActorRecord& record) -> const EntityId& { return record.entity.id; });
        return found != records.end() && found->entity.id == id ? &*found : nullptr;
    }
};

} // namespace terrastage
