#pragma once

#include "core/actors/Track.h"
#include "core/basics/Spline.h"
#include "core/scenario/Scenario.h"

namespace terrastage {

struct Attitude {
    float pitchDegrees = 0; ///< Nose up.
    float rollDegrees = 0;  ///< Right wing down.
};

/// The columns are a body's right, ahead and up.
Eigen::Matrix3d axesOf(const Vec2& heading, const Attitude& attitude);

/// The way of an actor that is not simulated: one that flies, or follows a timed track.
class TimedPath {
public:
    /// Null for an actor that finds its own way.
    static std::shared_ptr<const TimedPath> of(const Entity& entity, const EntityKind& kind,
                                               const Scenario& scenario);

    TimedPath(std::vector<Knot> knots, bool hasHeights, Lift lift, const Vec2& heading);

    Time start() const { return m_knots.front().time; }
    Time end() const { return m_knots.back().time; }
    const std::vector<Knot>& knots() const { return m_knots; }
    /// Otherwise it is on the ground.
    bool hasHeights() const { return m_hasHeights; }
    /// A plane cannot wait in the air: it appears as it sets off, and flies on level past its end.
    bool isPresentAt(Time time) const { return !fliesOn() || time >= start(); }

    Vec3 placeAt(Time time) const;
    ActorPose poseAt(Time time) const;
    Attitude attitudeAt(Time time) const;
    double distanceAt(Time time) const;
    Time timeAtDistance(double distanceM) const;

private:
    bool fliesOn() const { return m_lift == Lift::Wings && m_knots.size() > 1; }
    Vec3 velocityAt(Time time) const;
    /// Of the last knot by then, or else the first.
    std::size_t indexAt(Time time) const;

    std::vector<Knot> m_knots;
    std::vector<double> m_distancesM; ///< To each knot.
    std::vector<Vec2> m_headings;     ///< At each, for when it stands still.
    bool m_hasHeights;
    Lift m_lift;
};

/// Its start and its waypoints, at their heights above the sea.
std::vector<Vec3> waypointsInAir(const Entity& entity, const EntityKind& kind,
                                 const Scenario& scenario);

} // namespace terrastage
