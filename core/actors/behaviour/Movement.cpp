#include "core/actors/Bearings.h"
#include "core/actors/behaviour/Avoidance.h"
#include "core/actors/behaviour/Performer.h"
#include "core/actors/behaviour/Sensor.h"

namespace terrastage {

namespace {

constexpr double accelerationMps2 = 2.5;

/// Six degrees, to the right for a positive sign.
Vec2 turnedOnce(const Vec2& heading, double sign) {
    return (heading * 0.9945218953682733 + rightOf(heading) * sign * 0.10452846326765347)
        .normalized();
}

Vec2 turnedToward(Vec2 heading, const Vec2& direction, Mobility mobility) {
    for (int turn = 0; turn < (mobility == Mobility::Feet ? 3 : 1); ++turn)
        heading = heading.dot(direction) > 0.9945
                      ? direction
                      : turnedOnce(heading, rightOf(heading).dot(direction) < 0 ? -1 : 1);
    return heading;
}

double topSpeedMps(const Actor& actor, const Parcel& under) {
    constexpr Pace crawl = fullPace / 10;
    return actor.orders.speedMps * (under.pace > 0 ? under.pace : crawl) / fullPace *
           (actor.damage() >= ActorRecord::damaged ? 0.6 : 1);
}

/// It may crawl out of impassable ground, but never into it.
bool isStopped(PassabilityMap& passability, const Parcel& under, const Vec2& from, const Vec2& to) {
    return under.pace > 0 && !under.box().contains(passability.layer().toCells(to)) &&
           passability.cross(from, to).blockedM > 0;
}

bool hasEnded(Activity activity) {
    return activity == Activity::Arrived || activity == Activity::Blocked;
}

/// The one that it keeps its distance from, or null.
const Actor* predecessorOf(const Actor& actor) {
    const Actor* ahead = actor.orders.diversion ? nullptr : actor.ahead;
    while (ahead && (!ahead->isActive() || ahead->orders.diversion ||
                     ahead->pose.activity == Activity::Driven))
        ahead = ahead->ahead;
    return ahead && (actor.sharesRoute || !hasEnded(ahead->pose.activity)) ? ahead : nullptr;
}

double convoySpeedMps(const Actor& actor, const Actor& ahead) {
    constexpr double headwayS = 1.2;
    const double gapM = 1.1 * (actor.record.sizeM().y() + ahead.record.sizeM().y()) + 2;
    const double speedMps = ((ahead.pose.place - actor.pose.place).norm() - gapM) / headwayS;
    return speedMps < 0.3 ? 0 : speedMps;
}

void finish(Actor& actor, bool hasArrived, StepContext& context) {
    Orders& orders = actor.orders;
    orders.nextLeg = orders.legs.size();
    if (hasArrived && !orders.diversion)
        orders.nextWaypoint = orders.route.size();
    actor.pose.activity = hasArrived ? Activity::Arrived : Activity::Blocked;
    actor.pose.speedMps = 0;
    context.note(actor, Note::Part::Performer,
                 hasArrived ? Text::tr("Arrives.") : Text::tr("Can go no further."));
    actor.stimuli.push_back({{hasArrived ? Verb::Arrives : Verb::IsBlocked}});
}

/// It slows for a bend, and brakes for its goal.
double wantedSpeedMps(Actor& actor, const Parcel& under) {
    constexpr double lookAheadM = 2;
    const Orders& orders = actor.orders;
    ActorPose& pose = actor.pose;
    const Vec2 direction =
        (alongLegs(orders, pose.place, lookAheadM).first - pose.place).normalized();
    if (!direction.isZero())
        pose.heading = turnedToward(pose.heading, direction, actor.record.kind.mobility);
    const double alignment = direction.isZero() ? 1 : std::max(0.0, pose.heading.dot(direction));
    const double leftM = orders.nextLeg + 1 == orders.legs.size()
                             ? (orders.legs.back().end - pose.place).norm()
                             : HUGE_VAL;
    return std::min({topSpeedMps(actor, under) * square(square(alignment)),
                     0.5 + std::sqrt(2 * accelerationMps2 * leftM),
                     pose.speedMps + accelerationMps2 * actorStepS});
}

void strikeAhead(Actor& actor, StepContext& context) {
    constexpr double yieldKg = 50;
    constexpr double rangeM = 120;
    const ActorPose& pose = actor.pose;
    const Memory::Contact* enemy = actor.memory.nearestEnemy(pose.place, context.now);
    actor.reloadsUntil = context.now + std::chrono::seconds(3);
    Decision(actor, "driver", {}, context)
        .strike(enemy ? enemy->place : pose.place + pose.heading * rangeM, yieldKg);
}

} // namespace

void move(Actor& actor, StepContext& context) {
    Orders& orders = actor.orders;
    ActorPose& pose = actor.pose;
    if (!orders.isUnderWay())
        return;
    if (context.now < orders.haltedUntil) {
        pose.activity = orders.haltedUntil == Time::max() ? Activity::Halted : Activity::Waiting;
        pose.speedMps = 0;
        return;
    }

    PassabilityMap& passability = context.passabilityFor(actor);
    const Parcel under = passability.parcelAt(pose.place);
    const Actor* ahead = predecessorOf(actor);
    const double inTrafficMps = speedInTrafficMps(actor, ahead, topSpeedMps(actor, under), context);
    pose.speedMps = std::min(wantedSpeedMps(actor, under), inTrafficMps);
    pose.activity = Activity::Moving;
    if (ahead) {
        const double allowedMps = convoySpeedMps(actor, *ahead);
        if (allowedMps == 0 && hasEnded(ahead->pose.activity))
            return finish(actor, ahead->pose.activity == Activity::Arrived, context);
        pose.speedMps = std::min(pose.speedMps, allowedMps);
        pose.activity = allowedMps == 0 ? Activity::Waiting : Activity::Moving;
    }

    const auto [place, leg] = alongLegs(orders, pose.place, pose.speedMps * actorStepS);
    const auto obstacle =
        inTrafficMps == 0 ? actor.traffic.obstacle : findCollision(actor, place, context);
    if (obstacle && pose.activity == Activity::Moving) {
        if (actor.traffic.isGoalTaken)
            return finish(actor, orders.reachesGoal, context);
        pose.activity = Activity::Waiting;
        pose.speedMps = 0;
        return waitFor(*obstacle, actor, ahead, context);
    }
    actor.traffic.stuckSince.reset();
    // Ground that teaches it nothing is only a corner, cut within one step.
    if (isStopped(passability, under, pose.place, place) && feelGround(actor, place, context)) {
        pose.speedMps = 0;
        return;
    }
    pose.place = place;
    orders.nextLeg = leg;
    if (!orders.isUnderWay())
        finish(actor, orders.reachesGoal, context);
    else if (!orders.diversion)
        orders.nextWaypoint = orders.legs[leg].waypoint;
}

void drive(Actor& actor, Keys keys, StepContext& context) {
    ActorPose& pose = actor.pose;
    const auto axis = [keys](Keys positive, Keys negative) {
        return ((keys & positive) != 0 ? 1.0 : 0) - ((keys & negative) != 0 ? 1.0 : 0);
    };
    if (std::exchange(pose.activity, Activity::Driven) != Activity::Driven)
        context.note(actor, Note::Part::Controller, Text::tr("Is taken over by the instructor."));
    if (const double turn = axis(driveKey::right, driveKey::left); turn != 0)
        pose.heading = turnedOnce(pose.heading, turn);

    PassabilityMap& passability = context.passabilityFor(actor);
    const Parcel under = passability.parcelAt(pose.place);
    const double topMps = topSpeedMps(actor, under);
    const double wantedMps = std::max(axis(driveKey::forward, driveKey::back), -0.35) * topMps;
    const double changeMps = 2 * accelerationMps2 * actorStepS;
    pose.speedMps = std::min(
        topMps, std::clamp(wantedMps, pose.speedMps - changeMps, pose.speedMps + changeMps));

    const Vec2 place = pose.place + pose.heading * pose.speedMps * actorStepS;
    if (isStopped(passability, under, pose.place, place) ||
        !context.scenario.lattice().contains(place)) {
        feelGround(actor, place, context);
        pose.speedMps = 0;
    } else if (findCollision(actor, place, context)) {
        pose.speedMps = 0;
    } else {
        pose.place = place;
    }
    if ((keys & driveKey::strike) != 0 && context.now >= actor.reloadsUntil)
        strikeAhead(actor, context);
}

} // namespace terrastage
