#include "core/actors/behaviour/Controller.h"
#include "core/actors/going/PathSearch.h"

namespace terrastage {

namespace {

GoingMap knownMap(const Actor& actor, Situation& situation) {
    return {situation.layer, actor.life.kind.mobility,
            [&actor](const Box2& area) { return actor.memory.knownAt(area); }};
}

/// Of all that decides the known map.
Hash knowledgeOf(const Actor& actor, const PhysicalLayer& layer) {
    const auto stampAt = [&](Time time) { return layer.ground().at({time}).summary().stamp; };
    Hash hash = hashOf(layer.hash(), static_cast<int>(actor.life.kind.mobility), stampAt({}));
    for (const Memory::Survey& survey : actor.memory.surveys)
        hash = hashOf(hash, survey.change->recipe, survey.time.count(), stampAt(survey.time));
    return hash;
}

void complain(const Actor& actor, const Vec2& goal, bool isLast, Situation& situation) {
    const QString message =
        (isLast ? Text::tr("%1 cannot reach its goal at %2, as it finds at %3.")
                : Text::tr("%1 cannot reach its waypoint at %2, and skips it from %3."))
            .arg(titleOf(actor.entity()), situation.scenario.system.describe(goal),
                 formatClock(situation.now));
    const auto isKnown = [&](const Problem& problem) {
        return problem.entity == actor.entity().id && (problem.isFault || !isLast);
    };
    if (std::ranges::none_of(situation.problems, isKnown))
        situation.problems.push_back({.message = message,
                                      .isFault = isLast,
                                      .entity = actor.entity().id,
                                      .time = situation.now});
}

void recordCourse(Actor& actor, Situation& situation) {
    if (!situation.hasRoomInJournal(actor))
        return;
    Course course{situation.now, {actor.stance.place}};
    double lengthM = 0;
    for (const Orders::Leg& leg : actor.orders.legs) {
        lengthM += (leg.end - course.points.back()).norm();
        course.points.push_back(leg.end);
    }
    actor.life.courses.push_back(std::move(course));
    situation.note(actor, Note::Part::Controller,
                   (actor.orders.reachesGoal
                        ? Text::tr("Plans a way of %L1 m.")
                        : Text::tr("Finds no way to its goal. It can get %L1 m nearer."))
                       .arg(std::lround(lengthM)));
}

} // namespace

void plan(Actor& actor, Situation& situation) {
    Orders& orders = actor.orders;
    orders.needsPlan = false;
    orders.legs.clear();
    orders.nextLeg = 0;
    const std::span<const Vec2> goals = orders.diversion
                                            ? std::span<const Vec2>(&*orders.diversion, 1)
                                            : std::span(orders.route).subspan(orders.nextWaypoint);
    if (goals.empty())
        return;

    GoingMap map = knownMap(actor, situation);
    const Hash knowledge = knowledgeOf(actor, situation.layer);
    const Box2 inside = grown(situation.scenario.lattice().extent(), -0.01);
    Vec2 from = actor.stance.place.cwiseMax(inside.min()).cwiseMin(inside.max());
    for (std::size_t index = 0; index < goals.size(); ++index) {
        const Vec2 goal = goals[index].cwiseMax(inside.min()).cwiseMin(inside.max());
        const auto path = situation.layer.caches().paths.findOrMake(
            hashOf(knowledge, from.x(), from.y(), goal.x(), goal.y()),
            [&] { return findPath(map, from, goal); });
        const Vec2 end = path->points.empty() ? from : path->points.back();
        // Beside a goal is as good as on it, since the goal may be a hut.
        const double nearEnoughM = 10 + situation.layer.obstacleRadiusAt(goal);
        const bool isLast = index + 1 == goals.size();
        orders.reachesGoal = path->isWhole || (end - goal).norm() < nearEnoughM;
        if (!orders.reachesGoal)
            complain(actor, goal, isLast, situation);
        if (!isLast && !orders.reachesGoal)
            continue;
        for (const Vec2& point : path->points)
            orders.legs.push_back({point, orders.nextWaypoint + index});
        from = end;
    }
    if (orders.legs.empty())
        orders.legs.push_back({from, orders.nextWaypoint});
    recordCourse(actor, situation);
}

const Change* findInWay(const Actor& actor, std::span<const Change* const> changes,
                        Situation& situation) {
    constexpr double marginM = 5;
    if (changes.empty())
        return nullptr;
    GoingMap map = knownMap(actor, situation);
    Vec2 from = actor.stance.place;
    for (const Orders::Leg& leg : std::span(actor.orders.legs).subspan(actor.orders.nextLeg)) {
        const Footprint line{std::exchange(from, leg.end), leg.end, marginM};
        const Change* nearest = nullptr;
        for (const Change* change : changes)
            if (change->footprint.gapM(line) < (nearest ? nearest->footprint.gapM(line) : 0))
                nearest = change;
        if (nearest && map.cross(line.from, line.to).blockedM > 0)
            return nearest;
    }
    return nullptr;
}

} // namespace terrastage
