#include "core/actors/behaviour/Avoidance.h"

#include "core/actors/Bearings.h"

namespace terrastage {

namespace {

using namespace std::chrono_literals;

constexpr double lookAheadS = 3;
constexpr double sampleS = 0.25;
constexpr double touchingM = 0.3;
constexpr double clearanceM = 1.2;

/// What stands or moves on the ground, as a capsule.
struct Body {
    ActorIndex index;
    ActorPose pose;
    double halfLengthM;
    double radiusM;

    Body(ActorIndex own, const ActorRecord& record, const ActorPose& where)
        : index(own), pose(where), halfLengthM(record.sizeM().y() / 2),
          radiusM(record.sizeM().x() / 2) {}

    Vec2 axis() const { return pose.heading * std::max(0.0, halfLengthM - radiusM); }
    Footprint outline() const { return {pose.place - axis(), pose.place + axis(), radiusM}; }
    /// How far it reaches from its middle in a direction.
    double reachM(const Vec2& direction) const { return std::abs(axis().dot(direction)) + radiusM; }
    double spanM() const { return std::max(halfLengthM, radiusM); }
    bool isMoving() const { return std::abs(pose.speedMps) > 0.3; }
    Body after(double seconds) const {
        Body later = *this;
        later.pose.place += pose.heading * pose.speedMps * seconds;
        return later;
    }
};

Body bodyOf(const Actor& actor) {
    Body body(actor.index, actor.record, actor.pose);
    body.pose.speedMps = actor.isDestroyed() ? 0 : body.pose.speedMps;
    return body;
}

/// None for what is not there, is in the air or is a casualty on foot.
std::optional<Body> findBody(ActorIndex index, const StepContext& context) {
    const ActorRecord& record = context.recordOf(index);
    if (index < context.actors.size()) {
        const Actor& actor = context.actors[index];
        return actor.isAbsent || (actor.isDestroyed() && record.kind.mobility == Mobility::Feet)
                   ? std::nullopt
                   : std::optional(bodyOf(actor));
    }
    const Sighting* sighting = record.sightingAt(context.now);
    if (record.isVisitor() ? !sighting || std::isfinite(sighting->heightM)
                           : !record.keepsToGround() || !record.isPresentAt(context.now))
        return std::nullopt;
    return Body(index, record, record.track.at(context.now));
}

double lengthLeftM(const Actor& actor) {
    double lengthM = 0;
    Vec2 from = actor.pose.place;
    for (const Orders::Leg& leg : std::span(actor.orders.legs).subspan(actor.orders.nextLeg))
        lengthM += (leg.end - std::exchange(from, leg.end)).norm();
    return lengthM;
}

bool isAheadInConvoy(ActorIndex other, const Actor* leader) {
    while (leader && leader->index != other)
        leader = leader->ahead;
    return leader && leader->isActive() && !leader->orders.diversion &&
           leader->pose.activity != Activity::Driven;
}

/// Where an actor will meet another if both go on.
struct Conflict {
    Body other; ///< As it is now.
    double inS;
    double alongM;
    Vec2 place;
    Vec2 direction;
};

class Navigator {
public:
    Navigator(Actor& actor, const Actor* leader, double cruiseMps, StepContext& context)
        : m_actor(actor), m_traffic(actor.traffic), m_leader(leader),
          m_cruiseMps(std::max(cruiseMps, 1.0)), m_context(context), m_own(bodyOf(actor)) {
        for (const ActorIndex index : m_traffic.neighbours)
            if (const auto body = findBody(index, context); body && isWithinReach(*body))
                m_others.push_back(*body);
    }

    void look() {
        m_traffic.speedLimitMps = HUGE_VAL;
        m_traffic.obstacle.reset();
        m_traffic.isGoalTaken = false;
        const auto conflict = firstConflict();
        if (!conflict)
            return;
        const Body& other = conflict->other;
        const double alignment = other.isMoving() ? other.pose.heading.dot(conflict->direction) : 0;
        if (other.isMoving() && std::abs(alignment) <= 0.5)
            return slowTo((conflict->alongM - m_own.spanM() - 2) / lookAheadS, other);
        const bool follows = isAheadInConvoy(other.index, m_leader) ||
                             alignment * other.pose.speedMps > 0.6 * m_cruiseMps;
        if (!follows && steerRound(*conflict))
            return;
        const double gapM = m_own.outline().gapM(other.outline());
        slowTo(std::max(0.0, alignment * other.pose.speedMps) +
                   (gapM - distanceToKeepM(other)) / 1.2,
               other);
    }

private:
    bool isWithinReach(const Body& other) const {
        const double reachM = (m_cruiseMps + std::abs(other.pose.speedMps)) * (lookAheadS + 1) +
                              m_own.spanM() + other.spanM() + 4;
        return (other.pose.place - m_own.pose.place).squaredNorm() < square(reachM);
    }

    double distanceToKeepM(const Body& other) const {
        return std::min(2.0, m_own.halfLengthM) + 0.5 + 0.6 * std::abs(other.pose.speedMps);
    }

    void slowTo(double speedMps, const Body& other) {
        m_traffic.speedLimitMps = speedMps < 0.3 ? 0 : speedMps;
        m_traffic.obstacle = other.index;
    }

    /// Whether it is this actor's part to avoid the other, and not the other's.
    bool mustAvoid(const Body& other, const Vec2& direction) const {
        if (other.index == m_traffic.ignored || m_own.outline().gapM(other.outline()) < 0)
            return false;
        const double alignment = other.pose.heading.dot(direction);
        const bool isSteered =
            other.index < m_context.actors.size() && other.pose.activity != Activity::Driven;
        if (!other.isMoving() || alignment < -0.5)
            return true;
        if (alignment <= 0.5)
            return !isSteered || other.index < m_own.index;
        const double aheadM =
            (other.pose.place - m_own.pose.place).dot(other.pose.heading + m_own.pose.heading);
        return aheadM > 0 || (aheadM == 0 && other.index < m_own.index);
    }

    std::optional<Conflict> firstConflict() const {
        Body own = m_own;
        for (int sample = 1; sample * sampleS <= lookAheadS && !m_others.empty(); ++sample) {
            const double inS = sample * sampleS;
            const Vec2 place = alongLegs(m_actor.orders, m_own.pose.place, m_cruiseMps * inS).first;
            if (place == own.pose.place)
                break;
            own.pose.heading = (place - std::exchange(own.pose.place, place)).normalized();
            for (const Body& other : m_others) {
                const Body later = other.after(inS);
                Footprint outline = own.outline();
                if (other.isMoving() && other.pose.heading.dot(own.pose.heading) > 0.5)
                    outline.to += own.pose.heading * distanceToKeepM(other);
                if ((later.pose.place - place).norm() <
                        own.spanM() + later.spanM() + distanceToKeepM(other) + 1 &&
                    outline.gapM(later.outline()) < clearanceM / 2 &&
                    mustAvoid(other, own.pose.heading))
                    return Conflict{other, inS, m_cruiseMps * inS, place, own.pose.heading};
            }
        }
        return std::nullopt;
    }

    bool isFree(const Vec2& from, const Vec2& to) const {
        const Footprint lane{from, to, m_own.radiusM};
        return m_context.scenario.lattice().contains(to) &&
               std::ranges::none_of(m_others,
                                    [&](const Body& other) {
                                        return !other.isMoving() &&
                                               lane.gapM(other.outline()) < touchingM;
                                    }) &&
               m_context.passabilityFor(m_actor).cross(from, to).blockedM == 0;
    }

    /// Notes whether its detours are still bringing it nearer.
    bool makesHeadway(double leftM) {
        constexpr int maxInVain = 8;
        m_traffic.detoursInVain =
            leftM < m_traffic.leastLeftM - 1 ? 0 : m_traffic.detoursInVain + 1;
        m_traffic.leastLeftM = std::min(m_traffic.leastLeftM, leftM);
        return m_traffic.detoursInVain <= maxInVain;
    }

    bool steerRound(const Conflict& conflict) {
        const Body other = conflict.other.after(conflict.inS);
        const Vec2& ahead = conflict.direction;
        const Vec2 right = rightOf(ahead);
        const Vec2 offset = other.pose.place - conflict.place;
        const Vec2 abeam = conflict.place + ahead * offset.dot(ahead);
        const double beforeM = other.reachM(ahead) + m_own.halfLengthM + 1;
        // One that goes the same way has gone on by the time that it is passed.
        const double onwardMps = std::max(0.0, other.pose.speedMps * other.pose.heading.dot(ahead));
        const double pastM = beforeM + 2 * beforeM * onwardMps / (m_cruiseMps - onwardMps);
        const double toPastM = conflict.alongM + offset.dot(ahead) + pastM;

        const double leftM = lengthLeftM(m_actor);
        const bool sharesGoal = !other.isMoving() &&
                                (other.pose.activity == Activity::Arrived || leftM < toPastM) &&
                                leftM < toPastM + 150;
        m_traffic.isGoalTaken = sharesGoal;
        if (leftM < toPastM || !makesHeadway(leftM))
            return false;

        // Two that meet both keep right. Otherwise it takes the nearer side.
        const double first = other.isMoving() || offset.dot(right) < 0.5 ? 1 : -1;
        const double widthM = other.reachM(right) + m_own.radiusM + clearanceM;
        const auto passesOn = [&](double side) {
            const Vec2 aside = right * (offset.dot(right) + side * widthM);
            const double roomM = (abeam - m_own.pose.place).dot(ahead);
            const Vec2 out = abeam + aside - ahead * std::min(beforeM, std::max(0.0, roomM - 0.5));
            const Vec2 past = abeam + aside + ahead * pastM;
            const auto [back, leg] =
                alongLegs(m_actor.orders, m_own.pose.place, toPastM + 3 * aside.norm());
            if (isFree(m_own.pose.place, out) && isFree(out, past) &&
                m_context.passabilityFor(m_actor).cross(past, back).blockedM == 0) {
                takeDetour({out, past, back}, leg, other.index);
                return true;
            }
            return false;
        };
        return passesOn(first) || passesOn(-first) || passesOn(2 * first) || passesOn(-2 * first);
    }

    void takeDetour(const std::array<Vec2, 3>& points, std::size_t rejoinedLeg, ActorIndex other) {
        Orders& orders = m_actor.orders;
        std::vector<Orders::Leg> legs(points.size());
        std::ranges::transform(points, legs.begin(), [&](const Vec2& end) {
            return Orders::Leg{end, orders.legs[orders.nextLeg].waypoint};
        });
        std::ranges::copy(std::span(orders.legs).subspan(rejoinedLeg), std::back_inserter(legs));
        orders.legs = std::move(legs);
        orders.nextLeg = 0;
        m_traffic.isGoalTaken = false;
        if (std::exchange(m_traffic.passed, other) == other || !m_context.hasRoomInJournal(m_actor))
            return;
        const ActorRecord& record = m_context.recordOf(other);
        m_context.note(m_actor, Note::Part::Performer,
                       (record.damageAt(m_context.now) >= 1
                            ? Text::tr("Steers round the wreck of %1.")
                            : Text::tr("Steers round %1."))
                           .arg(titleOf(record.entity)),
                       Note::Topic::Routine);
    }

    Actor& m_actor;
    TrafficState& m_traffic;
    const Actor* m_leader;
    double m_cruiseMps;
    StepContext& m_context;
    Body m_own;
    std::vector<Body> m_others;
};

} // namespace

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

void takeCensus(StepContext& context) {
    constexpr double reachM = 120;
    constexpr std::size_t maxNeighbours = 10;
    if (context.now < context.nextCensus)
        return;
    context.nextCensus = context.now + 1s;

    // In bands from west to east, so that those near a place are three short runs.
    using Entry = std::tuple<std::int64_t, double, double, ActorIndex>;
    std::vector<Entry> entries;
    const auto add = [&](ActorIndex index) {
        if (const auto body = findBody(index, context))
            entries.emplace_back(floorToInt(body->pose.place.y() / reachM), body->pose.place.x(),
                                 body->pose.place.y(), index);
    };
    for (const Actor& actor : context.actors)
        add(actor.index);
    for (const auto& visitor : context.visitors)
        add(visitor.first);
    std::ranges::sort(entries);

    std::vector<std::pair<double, ActorIndex>> near;
    for (Actor& actor : context.actors) {
        const Vec2& place = actor.pose.place;
        const std::int64_t middle = floorToInt(place.y() / reachM);
        near.clear();
        for (std::int64_t band = middle - 1; band <= middle + 1 && actor.isActive(); ++band) {
            const Entry end{band, place.x() + reachM, 0, 0};
            for (auto entry =
                     std::ranges::lower_bound(entries, Entry{band, place.x() - reachM, 0, 0});
                 entry != entries.end() && *entry < end; ++entry)
                if (const auto& [row, x, y, index] = *entry;
                    index != actor.index && (Vec2(x, y) - place).squaredNorm() < square(reachM))
                    near.emplace_back((Vec2(x, y) - place).squaredNorm(), index);
        }
        const auto nearest = std::span(near).first(std::min(near.size(), maxNeighbours));
        std::partial_sort(near.begin(), near.begin() + std::ssize(nearest), near.end());
        actor.traffic.neighbours.resize(nearest.size());
        std::ranges::transform(nearest, actor.traffic.neighbours.begin(),
                               [](const auto& entry) { return entry.second; });
    }
}

double speedInTrafficMps(Actor& actor, const Actor* leader, double cruiseMps,
                         StepContext& context) {
    if (context.now >= actor.traffic.nextLook) {
        actor.traffic.nextLook = context.now + 400ms;
        Navigator(actor, leader, cruiseMps, context).look();
    }
    return actor.traffic.speedLimitMps;
}

std::optional<ActorIndex> findCollision(const Actor& actor, const Vec2& place,
                                        const StepContext& context) {
    const Body own = bodyOf(actor);
    Body moved = own;
    moved.pose.place = place;
    for (const ActorIndex index : actor.traffic.neighbours) {
        const auto other = index == actor.traffic.ignored ? std::nullopt : findBody(index, context);
        if (!other || (other->pose.place - place).squaredNorm() >
                          square(own.spanM() + other->spanM() + touchingM))
            continue;
        // Two that already overlap may part.
        if (const double gapM = moved.outline().gapM(other->outline());
            gapM < touchingM && gapM < own.outline().gapM(other->outline()) - 1e-6)
            return index;
    }
    return std::nullopt;
}

void waitFor(ActorIndex obstacle, Actor& actor, const Actor* leader, StepContext& context) {
    constexpr Time patience = 10s;
    TrafficState& traffic = actor.traffic;
    if (isAheadInConvoy(obstacle, leader))
        return;
    if (!traffic.stuckSince)
        context.alarms.insert((traffic.stuckSince = context.now).value() + patience);
    if (context.now < *traffic.stuckSince + patience)
        return;
    traffic.stuckSince.reset();
    traffic.ignored = obstacle;
    traffic.nextLook = {};
    context.alarms.insert(context.now + actorStep);
    context.note(actor, Note::Part::Performer,
                 Text::tr("Finds no way round %1, and squeezes past.")
                     .arg(titleOf(context.recordOf(obstacle).entity)));
}

} // namespace terrastage
