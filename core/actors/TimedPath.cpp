#include "core/actors/TimedPath.h"

#include "core/actors/Bearings.h"
#include "core/terrain/GroundReader.h"

namespace terrastage {

namespace {

constexpr double standardGravityMps2 = 9.81;

/// With each corner cut by a curve that suits the speed, where the legs leave room for it.
std::vector<Vec3> withTurns(const std::vector<Vec3>& corners, double radiusM, double stepM) {
    std::vector<Vec3> points{corners.front()};
    const auto goTo = [&](const Vec3& end) {
        const Vec3 from = points.back();
        const auto steps = static_cast<int>(std::ceil((end - from).norm() / stepM - 1e-6));
        for (int step = 1; step <= steps; ++step)
            points.push_back(mix(from, end, 1.0 * step / steps));
    };
    for (std::size_t index = 1; index + 1 < corners.size(); ++index) {
        const Vec3& corner = corners[index];
        const Vec3 back = corners[index - 1] - corner;
        const Vec3 on = corners[index + 1] - corner;
        const double cosine = std::clamp(-back.normalized().dot(on.normalized()), -0.99, 1.0);
        const double cutM = std::min(
            {radiusM * std::sqrt((1 - cosine) / (1 + cosine)), back.norm() / 2, on.norm() / 2});
        const Vec3 entry = corner + back.normalized() * cutM;
        const Vec3 exit = corner + on.normalized() * cutM;
        goTo(entry);
        for (int step = 1, steps = 12; step <= steps && cutM > 0.01; ++step) {
            const double share = 1.0 * step / steps;
            goTo(mix(mix(entry, corner, share), mix(corner, exit, share), share));
        }
    }
    goTo(corners.back());
    return points;
}

/// The ground, or the sea over it.
auto surfaceOf(const Scenario& scenario) {
    return [ground = GroundReader(Ground(scenario.base)), sea = scenario.sea()](
               const Vec2& place) mutable { return sea.surfaceM(place, ground.heightM(place)); };
}

/// At a steady speed; or, for what hovers, from rest and to rest.
std::vector<Knot> timedAlong(const std::vector<Vec3>& points, Time start, double speedMps,
                             bool hovers) {
    constexpr double hoverMps2 = 3;
    constexpr double stepS = 0.5;
    std::vector<double> alongsM{0};
    for (std::size_t end = 1; end < points.size(); ++end)
        alongsM.push_back(alongsM.back() + (points[end] - points[end - 1]).norm());
    const double lengthM = alongsM.back();
    const double rampM = hovers ? std::min(square(speedMps) / (2 * hoverMps2), lengthM / 2) : 0;
    const auto secondsFor = [&](double fromEndM) {
        return std::sqrt(2 * std::min(fromEndM, rampM) / hoverMps2) +
               std::max(fromEndM - rampM, 0.0) / speedMps;
    };

    // A curve through the points alone would not keep to the acceleration.
    std::vector<double> stopsM = alongsM;
    for (int step = 1; hoverMps2 * square(step * stepS) / 2 < rampM; ++step)
        for (const double fromEndM = hoverMps2 * square(step * stepS) / 2;
             const double alongM : {fromEndM, lengthM - fromEndM})
            stopsM.push_back(alongM);
    std::ranges::sort(stopsM);

    std::vector<Knot> knots{{start, points.front()}};
    for (const double alongM : stopsM) {
        const Time time =
            start + fromSeconds(alongM < lengthM / 2
                                    ? secondsFor(alongM)
                                    : 2 * secondsFor(lengthM / 2) - secondsFor(lengthM - alongM));
        if (time - knots.back().time <= (alongM < lengthM ? actorStep : Time::zero()))
            continue;
        const auto end =
            static_cast<std::size_t>(std::ranges::lower_bound(alongsM, alongM) - alongsM.begin());
        knots.push_back(
            {time, mix(points[end - 1], points[end],
                       (alongM - alongsM[end - 1]) / (alongsM[end] - alongsM[end - 1]))});
    }
    return knots;
}

std::vector<Knot> knotsOfFlight(const Entity& entity, const EntityKind& kind,
                                const Scenario& scenario) {
    constexpr double clearanceM = 15;
    const bool hovers = kind.lift == Lift::Rotors;
    const double speedMps = entity.speedMps.value_or(kind.speedMps);
    std::vector<Vec3> corners = waypointsInAir(entity, kind, scenario);
    auto surfaceM = surfaceOf(scenario);
    double lowestM = clearanceM;
    for (const Vec3& corner : corners)
        lowestM = std::min(lowestM, corner.z() - surfaceM(corner.head<2>()));
    if (!hovers && corners.size() == 1 && lowestM > 0)
        corners.emplace_back(
            corners[0] +
            withHeight(directionOfBearing(entity.headingDegrees.value_or(0)) * speedMps, 0));

    const double bank = hovers ? 0.45 : 1; // its tangent
    std::vector<Vec3> points = withTurns(corners, square(speedMps) / (standardGravityMps2 * bank),
                                         std::max(2 * speedMps, 20.0));
    for (Vec3& point : points)
        point.z() = std::max(point.z(), surfaceM(point.head<2>()) + lowestM);
    return timedAlong(points, entity.start, speedMps, hovers);
}

} // namespace

Eigen::Matrix3d axesOf(const Vec2& heading, const Attitude& attitude) {
    Eigen::Matrix3d level;
    level << withHeight(rightOf(heading), 0), withHeight(heading, 0), Vec3::UnitZ();
    return level * Eigen::AngleAxisd(radians(double{attitude.pitchDegrees}), Vec3::UnitX()) *
           Eigen::AngleAxisd(radians(double{attitude.rollDegrees}), Vec3::UnitY());
}

std::vector<Vec3> waypointsInAir(const Entity& entity, const EntityKind& kind,
                                 const Scenario& scenario) {
    auto surfaceM = surfaceOf(scenario);
    std::vector<Vec3> points;
    for (std::size_t index = 0; index <= entity.route.size(); ++index) {
        const Vec2& place = index == 0 ? entity.position : entity.route[index - 1];
        points.push_back(withHeight(place, surfaceM(place) + entity.heightAtM(index, kind)));
    }
    return points;
}

std::shared_ptr<const TimedPath> TimedPath::of(const Entity& entity, const EntityKind& kind,
                                               const Scenario& scenario) {
    if (entity.role != Role::Actor || (entity.track.empty() && !kind.flies()))
        return nullptr;
    const Vec2 heading = directionOfBearing(entity.headingDegrees.value_or(0));
    if (entity.track.empty())
        return std::make_shared<TimedPath>(knotsOfFlight(entity, kind, scenario), true, kind.lift,
                                           heading);
    auto surfaceM = surfaceOf(scenario);
    const bool hasHeights = std::ranges::any_of(
        entity.track, [](const TrackPoint& point) { return point.heightM.has_value(); });
    std::vector<Knot> knots;
    for (const TrackPoint& point : entity.track) {
        const Vec2 place = entity.position + point.offsetM;
        knots.push_back({entity.start + point.time,
                         withHeight(place, point.heightM || !hasHeights ? point.heightM.value_or(0)
                                                                        : surfaceM(place))});
    }
    return std::make_shared<TimedPath>(std::move(knots), hasHeights, kind.lift, heading);
}

TimedPath::TimedPath(std::vector<Knot> knots, bool hasHeights, Lift lift, const Vec2& heading)
    : m_knots(std::move(knots)), m_distancesM{0}, m_hasHeights(hasHeights), m_lift(lift) {
    std::optional<Vec2> last;
    for (std::size_t end = 1; end < m_knots.size(); ++end) {
        const Vec2 leg = (m_knots[end].value - m_knots[end - 1].value).head<2>();
        m_distancesM.push_back(m_distancesM.back() + leg.norm());
        if (leg.norm() > 0.01)
            last = leg.normalized();
        if (last) // its first heading also holds while it waits to set off
            m_headings.resize(end, *last);
    }
    m_headings.resize(m_knots.size(), last.value_or(heading));
}

std::size_t TimedPath::indexAt(Time time) const {
    return static_cast<std::size_t>(
        std::ranges::upper_bound(m_knots.begin() + 1, m_knots.end(), time, {}, &Knot::time) -
        m_knots.begin() - 1);
}

Vec3 TimedPath::placeAt(Time time) const {
    if (!fliesOn() || (time >= start() && time <= end()))
        return splineAt(m_knots, time);
    const std::size_t first = time < start() ? 0 : m_knots.size() - 2;
    const Knot& from = m_knots[first];
    const Knot& to = m_knots[first + 1];
    const Vec3 onward =
        mix(from.value, to.value, toSeconds(time - from.time) / toSeconds(to.time - from.time));
    return time < start() ? onward : withHeight(onward.head<2>(), to.value.z());
}

Vec3 TimedPath::velocityAt(Time time) const {
    return (placeAt(time + actorStep / 2) - placeAt(time - actorStep / 2)) / actorStepS;
}

ActorPose TimedPath::poseAt(Time time) const {
    const Vec2 velocity = velocityAt(time).head<2>();
    const double speedMps = velocity.norm();
    const Activity still = time < end() ? Activity::Waiting : Activity::Arrived;
    return {placeAt(time).head<2>(),
            speedMps > 0.2 ? Vec2(velocity / speedMps) : m_headings[indexAt(time)],
            speedMps > 0 ? Activity::Moving : (m_knots.size() > 1 ? still : Activity::Idle),
            speedMps};
}

// Its lift leans toward the way that it accelerates, and it takes a moment to roll.
Attitude TimedPath::attitudeAt(Time time) const {
    constexpr Time span = std::chrono::milliseconds(800);
    const Vec3 velocity = velocityAt(time);
    const Vec2 heading = poseAt(time).heading;
    const Vec2 pull = (placeAt(time + span) - 2 * placeAt(time) + placeAt(time - span)).head<2>() /
                      (square(toSeconds(span)) * standardGravityMps2);
    const double roll = m_lift == Lift::None ? 0 : std::atan(pull.dot(rightOf(heading)));
    const double pitch =
        m_lift == Lift::Rotors
            ? -std::clamp(std::atan(pull.dot(heading) + 0.002 * velocity.norm()), -0.35, 0.35)
            : std::atan2(velocity.z(), std::max(velocity.head<2>().norm(), 1.0));
    return {static_cast<float>(degrees(pitch)), static_cast<float>(degrees(roll))};
}

double TimedPath::distanceAt(Time time) const {
    const std::size_t index = indexAt(time);
    const double pastM = (splineAt(m_knots, time) - m_knots[index].value).head<2>().norm();
    return std::min(m_distancesM[index] + pastM,
                    m_distancesM[std::min(index + 1, m_knots.size() - 1)]);
}

Time TimedPath::timeAtDistance(double distanceM) const {
    const auto next = std::ranges::lower_bound(m_distancesM, distanceM);
    if (next == m_distancesM.begin() || next == m_distancesM.end())
        return next == m_distancesM.end() ? end() : start();
    const auto index = static_cast<std::size_t>(next - m_distancesM.begin());
    Time early = m_knots[index - 1].time;
    Time late = m_knots[index].time;
    while (late - early > actorStep / 10) {
        const Time middle = early + (late - early) / 2;
        (distanceAt(middle) < distanceM ? early : late) = middle;
    }
    return late;
}

} // namespace terrastage
