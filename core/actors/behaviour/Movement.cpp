#include "core/actors/Bearings.h"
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
           (actor.damage() >= Life::damaged ? 0.6 : 1);
}

/// It may crawl out of impassable ground, but never into it.
bool isStopped(GoingMap& going, const Parcel& under, const Vec2& from, const Vec2& to) {
    return under.pace > 0 && !under.box().contains(going.layer().toCells(to)) &&
           going.cross(from, to).blockedM > 0;
}

bool hasEnded(Activity activity) {
    return activity == Activity::Arrived || activity == Activity::Blocked;
}

/// The one that it keeps its distance from, or null.
const Actor* predecessorOf(const Actor& actor) {
    const Actor* ahead = actor.orders.diversion ? nullptr : actor.ahead;
    while (ahead && (ahead->isDestroyed() || ahead->orders.diversion ||
                     ahead->stance.activity == Activity::Driven))
        ahead = ahead->ahead;
    return ahead && (actor.sharesRoute || !hasEnded(ahead->stance.activity)) ? ahead : nullptr;
}

double convoySpeedMps(const Actor& actor, const Actor& ahead) {
    constexpr double headwayS = 1.2;
    const double gapM = 1.1 * (actor.life.sizeM().y() + ahead.life.sizeM().y()) + 2;
    const double speedMps = ((ahead.stance.place - actor.stance.place).norm() - gapM) / headwayS;
    return speedMps < 0.3 ? 0 : speedMps;
}

void finish(Actor& actor, bool hasArrived, Situation& situation) {
    Orders& orders = actor.orders;
    orders.nextLeg = orders.legs.size();
    if (hasArrived && !orders.diversion)
        orders.nextWaypoint = orders.route.size();
    actor.stance.activity = hasArrived ? Activity::Arrived : Activity::Blocked;
    actor.stance.speedMps = 0;
    situation.note(actor, Note::Part::Performer,
                   hasArrived ? Text::tr("Arrives.") : Text::tr("Can go no further."));
    actor.stimuli.push_back({{hasArrived ? Verb::Arrives : Verb::IsBlocked}});
}

/// Gives the place that far on, and the leg that it is on.
std::pair<Vec2, std::size_t> alongLegs(const Orders& orders, Vec2 place, double distanceM) {
    std::size_t leg = orders.nextLeg;
    for (; leg < orders.legs.size(); ++leg) {
        const Vec2 rest = orders.legs[leg].end - place;
        if (rest.norm() > distanceM)
            return {place + rest.normalized() * distanceM, leg};
        distanceM -= rest.norm();
        place = orders.legs[leg].end;
    }
    return {place, leg};
}

/// It slows for a bend, and brakes for its goal.
double wantedSpeedMps(Actor& actor, const Parcel& under) {
    constexpr double lookAheadM = 2;
    const Orders& orders = actor.orders;
    Stance& stance = actor.stance;
    const Vec2 direction =
        (alongLegs(orders, stance.place, lookAheadM).first - stance.place).normalized();
    if (!direction.isZero())
        stance.heading = turnedToward(stance.heading, direction, actor.life.kind.mobility);
    const double alignment = direction.isZero() ? 1 : std::max(0.0, stance.heading.dot(direction));
    const double leftM = orders.nextLeg + 1 == orders.legs.size()
                             ? (orders.legs.back().end - stance.place).norm()
                             : HUGE_VAL;
    return std::min({topSpeedMps(actor, under) * square(square(alignment)),
                     0.5 + std::sqrt(2 * accelerationMps2 * leftM),
                     stance.speedMps + accelerationMps2 * actorStepS});
}

void strikeAhead(Actor& actor, Situation& situation) {
    constexpr double yieldKg = 50;
    constexpr double rangeM = 120;
    const Stance& stance = actor.stance;
    const Memory::Contact* enemy = actor.memory.nearestEnemy(stance.place, situation.now);
    actor.reloadsUntil = situation.now + std::chrono::seconds(3);
    Decision(actor, "driver", {}, situation)
        .strike(enemy ? enemy->place : stance.place + stance.heading * rangeM, yieldKg);
}

} // namespace

void move(Actor& actor, Situation& situation) {
    Orders& orders = actor.orders;
    Stance& stance = actor.stance;
    if (!orders.isUnderWay())
        return;
    if (situation.now < orders.haltedUntil) {
        stance.activity = orders.haltedUntil == Time::max() ? Activity::Halted : Activity::Waiting;
        stance.speedMps = 0;
        return;
    }

    GoingMap& going = situation.goingFor(actor);
    const Parcel under = going.parcelAt(stance.place);
    stance.speedMps = wantedSpeedMps(actor, under);
    stance.activity = Activity::Moving;
    if (const Actor* ahead = predecessorOf(actor)) {
        const double allowedMps = convoySpeedMps(actor, *ahead);
        if (allowedMps == 0 && hasEnded(ahead->stance.activity))
            return finish(actor, ahead->stance.activity == Activity::Arrived, situation);
        stance.speedMps = std::min(stance.speedMps, allowedMps);
        stance.activity = allowedMps == 0 ? Activity::Waiting : Activity::Moving;
    }

    const auto [place, leg] = alongLegs(orders, stance.place, stance.speedMps * actorStepS);
    // Ground that teaches it nothing is only a corner, cut within one step.
    if (isStopped(going, under, stance.place, place) && feelGround(actor, place, situation)) {
        stance.speedMps = 0;
        return;
    }
    stance.place = place;
    orders.nextLeg = leg;
    if (!orders.isUnderWay())
        finish(actor, orders.reachesGoal, situation);
    else if (!orders.diversion)
        orders.nextWaypoint = orders.legs[leg].waypoint;
}

void drive(Actor& actor, Keys keys, Situation& situation) {
    Stance& stance = actor.stance;
    const auto axis = [keys](Keys positive, Keys negative) {
        return ((keys & positive) != 0 ? 1.0 : 0) - ((keys & negative) != 0 ? 1.0 : 0);
    };
    if (std::exchange(stance.activity, Activity::Driven) != Activity::Driven)
        situation.note(actor, Note::Part::Controller, Text::tr("Is taken over by the instructor."));
    if (const double turn = axis(driveKey::right, driveKey::left); turn != 0)
        stance.heading = turnedOnce(stance.heading, turn);

    GoingMap& going = situation.goingFor(actor);
    const Parcel under = going.parcelAt(stance.place);
    const double topMps = topSpeedMps(actor, under);
    const double wantedMps = std::max(axis(driveKey::forward, driveKey::back), -0.35) * topMps;
    const double changeMps = 2 * accelerationMps2 * actorStepS;
    stance.speedMps = std::min(
        topMps, std::clamp(wantedMps, stance.speedMps - changeMps, stance.speedMps + changeMps));

    const Vec2 place = stance.place + stance.heading * stance.speedMps * actorStepS;
    if (isStopped(going, under, stance.place, place) ||
        !situation.scenario.lattice().contains(place)) {
        feelGround(actor, place, situation);
        stance.speedMps = 0;
    } else {
        stance.place = place;
    }
    if ((keys & driveKey::strike) != 0 && situation.now >= actor.reloadsUntil)
        strikeAhead(actor, situation);
}

} // namespace terrastage
