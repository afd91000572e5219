#include "core/actors/behaviour/Controller.h"
#include "core/actors/passability/RoadSearch.h"

namespace terrastage {

namespace {

PassabilityMap knownMap(const Actor& actor, StepContext& context) {
    return {context.layer, actor.record.kind.mobility,
            [&actor](const Box2& area) { return actor.memory.knownAt(area); }};
}

/// Of all that decides the known map.
Hash knowledgeOf(const Actor& actor, const PhysicalLayer& layer) {
    const auto stampAt = [&](Time time) {
        return layer.ground().at({time}).summary().stamp + layer.blasts().stampAt(time);
    };
    Hash hash = hashOf(layer.hash(), static_cast<int>(actor.record.kind.mobility), stampAt({}));
    for (const Memory::Survey& survey : actor.memory.surveys)
        hash = hashOf(hash, survey.change->recipe, survey.time.count(), stampAt(survey.time));
    return hash;
}

void complain(const Actor& actor, const Vec2& goal, bool isLast, StepContext& context) {
    const QString message =
        (isLast ? Text::tr("%1 cannot reach its goal at %2, as it finds at %3.")
                : Text::tr("%1 cannot reach its waypoint at %2, and skips it from %3."))
            .arg(titleOf(actor.entity()), context.scenario.system.describe(goal),
                 formatClock(context.now));
    const auto isKnown = [&](const Problem& problem) {
        return problem.entity == actor.entity().id && (problem.isFault || !isLast);
    };
    if (std::ranges::none_of(context.problems, isKnown))
        context.problems.push_back({.message = message,
                                    .isFault = isLast,
                                    .entity = actor.entity().id,
                                    .time = context.now});
}

void recordCourse(Actor& actor, StepContext& context) {
    if (!context.hasRoomInJournal(actor))
        return;
    Course course{context.now, {actor.pose.place}};
    double lengthM = 0;
    for (const Orders::Leg& leg : actor.orders.legs) {
        lengthM += (leg.end - course.points.back()).norm();
        course.points.push_back(leg.end);
    }
    actor.record.courses.push_back(std::move(course));
    context.note(actor, Note::Part::Controller,
                 (actor.orders.reachesGoal
                      ? Text::tr("Plans a way of %L1 m.")
                      : Text::tr("Finds no way to its goal. It can get %L1 m nearer."))
                     .arg(std::lround(lengthM)),
                 actor.orders.reachesGoal ? Note::Topic::Routine : Note::Topic::Other);
}

} // namespace

void planOrDefer(Actor& actor, StepContext& context) {
    Orders& orders = actor.orders;
    if (!orders.needsPlan && !orders.isPlanDeferred)
        return;
    const bool canWait = context.now < std::min(actor.entity().start, orders.haltedUntil) &&
                         actor.memory.surveys.empty() && orders.legs.empty() && !orders.diversion &&
                         !orders.route.empty();
    if (!canWait)
        return plan(actor, context);
    orders.needsPlan = false;
    orders.isPlanDeferred = true;
}

void finishDeferredPlan(Actor& actor, StepContext& context) {
    if (!actor.orders.isPlanDeferred)
        return;
    const bool needsAnother = actor.orders.needsPlan;
    plan(actor, context);
    actor.orders.needsPlan = needsAnother;
}

void plan(Actor& actor, StepContext& context) {
    Orders& orders = actor.orders;
    orders.needsPlan = orders.isPlanDeferred = false;
    actor.traffic = {.neighbours = std::move(actor.traffic.neighbours)};
    orders.legs.clear();
    orders.nextLeg = 0;
    const std::span<const Vec2> goals = orders.diversion
                                            ? std::span<const Vec2>(&*orders.diversion, 1)
                                            : std::span(orders.route).subspan(orders.nextWaypoint);
    if (goals.empty())
        return;

    PassabilityMap map = knownMap(actor, context);
    const Hash knowledge = knowledgeOf(actor, context.layer);
    const Box2 inside = grown(context.scenario.lattice().extent(), -0.01);
    Vec2 from = actor.pose.place.cwiseMax(inside.min()).cwiseMin(inside.max());
    for (std::size_t index = 0; index < goals.size(); ++index) {
        const Vec2 goal = goals[index].cwiseMax(inside.min()).cwiseMin(inside.max());
        const auto path = context.layer.caches().paths.findOrMake(
            hashOf(knowledge, from.x(), from.y(), goal.x(), goal.y()),
            [&] { return findWay(map, from, goal); });
        const Vec2 end = path->points.empty() ? from : path->points.back();
        // Beside a goal is as good as on it, since the goal may be a hut.
        const double nearEnoughM = 10 + context.layer.obstacleRadiusAt(goal);
        const bool isLast = index + 1 == goals.size();
        orders.reachesGoal = path->isWhole || (end - goal).norm() < nearEnoughM;
        if (!orders.reachesGoal)
            complain(actor, goal, isLast, context);
        if (!isLast && !orders.reachesGoal)
            continue;
        for (const Vec2& point : path->points)
            orders.legs.push_back({point, orders.nextWaypoint + index});
        from = end;
    }
    if (orders.legs.empty())
        orders.legs.push_back({from, orders.nextWaypoint});
    recordCourse(actor, context);
}

const Change* findInWay(const Actor& actor, std::span<const Change* const> changes,
                        StepContext& context) {
    constexpr double marginM = 5;
    if (changes.empty())
        return nullptr;
    PassabilityMap map = knownMap(actor, context);
    Vec2 from = actor.pose.place;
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
