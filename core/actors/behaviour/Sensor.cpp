#include "core/actors/behaviour/Sensor.h"

#include "core/actors/behaviour/Controller.h"

namespace terrastage {

namespace {

using Part = Note::Part;

bool isInField(const Actor& actor, const Vec2& place, double rangeM) {
    return isInField(actor.pose, actor.fieldCosine, place, rangeM);
}

std::vector<const Change*> changesAround(const StepContext& context, const Vec2& place,
                                         double reachM) {
    const Ground& ground = context.layer.ground();
    auto changes = ground.relief.changesNear(ground.lattice().toCells(boxAround(place, reachM)),
                                             ground.cutoff);
    std::erase_if(changes, [](const Change* change) { return change->time == Time::zero(); });
    return changes;
}

/// Keeps a short list of what it may yet see, so that a look costs little in a long history.
void scanForChanges(Actor& actor, StepContext& context) {
    constexpr double slackM = 60;
    const double reachM = actor.entity().senses.sightM + slackM;
    const Vec2& place = actor.pose.place;
    const auto isKnown = [&](const Change* change) {
        return actor.memory.changes.contains(change);
    };
    const bool hasMoved = !actor.scannedAt || (*actor.scannedAt - place).norm() > slackM;
    if (hasMoved) {
        actor.scannedAt = place;
        actor.unseen = changesAround(context, place, reachM);
    } else {
        for (const Change* change : std::span(context.changes).subspan(actor.changesScanned))
            if (change->footprint.gapM({*actor.scannedAt, *actor.scannedAt, reachM}) < 0 &&
                !isKnown(change))
                actor.unseen.push_back(change);
    }
    if (hasMoved || actor.changesKnownAtScan != actor.memory.changes.size())
        std::erase_if(actor.unseen, isKnown);
    actor.changesScanned = context.changes.size();
    actor.changesKnownAtScan = actor.memory.changes.size();
}

/// A small crater shows only from near by.
bool maySee(const Actor& actor, const Footprint& footprint) {
    constexpr double rangeInRadii = 14;
    const Vec2 centre = footprint.nearestOnLine(actor.pose.place);
    const double rangeM = std::min(actor.entity().senses.sightM + footprint.radiusM / 2,
                                   std::max(rangeInRadii * footprint.radiusM, 60.0));
    return isInField(actor, centre, rangeM);
}

/// A point above its near rim.
Vec3 markOf(const Footprint& footprint, const Vec2& seenFrom, StepContext& context) {
    const Vec2 centre = footprint.nearestOnLine(seenFrom);
    return context.ground.onGround(centre +
                                   (seenFrom - centre).normalized() * 0.45 * footprint.radiusM) +
           Vec3(0, 0, 0.5 + 0.03 * footprint.radiusM);
}

/// Tells whether it is news.
bool learn(Actor& actor, const Memory::Survey& survey, StepContext& context) {
    finishDeferredPlan(actor, context);
    return actor.memory.learn(survey);
}

void report(Actor& actor, const std::vector<const Change*>& news, StepContext& context) {
    if (const Change* obstacle = findInWay(actor, news, context)) {
        context.note(actor, Part::Sensor,
                     Text::tr("Finds %1 in its way.").arg(context.nameOfEvent(obstacle->id)));
        actor.stimuli.push_back({{Verb::SeesCrater}, obstacle->id});
        actor.orders.needsPlan = true;
    }
}

/// An actor or a visitor that is on a side.
struct Combatant {
    ActorIndex index;
    int side;
    Vec2 place;
};

void sight(Actor& actor, const Combatant& enemy, StepContext& context) {
    auto& known = actor.memory.enemies;
    auto contact = std::ranges::lower_bound(known, enemy.index, {}, &Memory::Contact::enemy);
    if (contact == known.end() || contact->enemy != enemy.index)
        contact = known.insert(contact, {enemy.index, enemy.place, context.now, false});
    if (!contact->isOwn || context.now - contact->time > Memory::contactsLast)
        context.note(actor, Part::Sensor,
                     Text::tr("Sees the enemy %1, %L2\u00a0m off.")
                         .arg(titleOf(context.recordOf(enemy.index).entity))
                         .arg(std::lround((enemy.place - actor.pose.place).norm())),
                     Note::Topic::SightsEnemy);
    *contact = {enemy.index, enemy.place, context.now, true};
}

/// Where the actors of all sides are, in bands from west to east, so that those near a place are a
/// few short runs.
class Roster {
public:
    explicit Roster(const StepContext& context) {
        const auto add = [this](const Combatant& one) {
            m_entries.push_back({{bandOf(one.place.y()), one.place.x()}, one});
        };
        for (const Actor& actor : context.actors)
            if (actor.side != 0 && actor.isActive())
                add({actor.index, actor.side, actor.pose.place});
        for (const auto& [index, visitor] : context.visitors)
            if (const ActorRecord& record = *visitor.record; visitor.side != 0 &&
                                                             record.isPresentAt(context.now) &&
                                                             record.damageAt(context.now) < 1)
                add({index, visitor.side, record.track.at(context.now).place});
        std::ranges::sort(m_entries, {}, &Entry::key);
    }

    bool hasEnemies() const {
        return std::ranges::any_of(m_entries, [&](const Entry& entry) {
            return entry.one.side != m_entries.front().one.side;
        });
    }

    /// With their distances squared, the nearest first.
    std::vector<std::pair<double, const Combatant*>> enemiesInFieldOf(const Actor& actor) const {
        const double sightM = actor.entity().senses.sightM;
        const Vec2& place = actor.pose.place;
        std::vector<std::pair<double, const Combatant*>> near;
        for (auto band = bandOf(place.y() - sightM); band <= bandOf(place.y() + sightM); ++band)
            for (auto other = std::ranges::lower_bound(m_entries, Key(band, place.x() - sightM), {},
                                                       &Entry::key);
                 other != m_entries.end() && other->key <= Key(band, place.x() + sightM); ++other)
                if (other->one.side != actor.side && isInField(actor, other->one.place, sightM))
                    near.emplace_back((other->one.place - place).squaredNorm(), &other->one);
        std::ranges::sort(near, {}, [](const auto& entry) {
            return std::pair(entry.first, entry.second->index);
        });
        return near;
    }

private:
    using Key = std::pair<std::int64_t, double>;

    struct Entry {
        Key key;
        Combatant one;
    };

    static std::int64_t bandOf(double y) { return floorToInt(y / 800); }

    std::vector<Entry> m_entries;
};

void lookAmong(Actor& actor, const Roster& roster, StepContext& context) {
    constexpr std::ptrdiff_t maxWatched = 4;
    const Vec2& place = actor.pose.place;
    const auto near = roster.enemiesInFieldOf(actor);

    std::ptrdiff_t seen = 0;
    for (const auto& [distance, enemy] :
         std::span(near).first(std::min<std::size_t>(near.size(), 3 * maxWatched))) {
        if (seen < maxWatched &&
            context.isInSight(context.topOf(actor.record, place),
                              context.topOf(context.recordOf(enemy->index), enemy->place))) {
            sight(actor, *enemy, context);
            ++seen;
        }
    }
    if (seen > 0)
        actor.stimuli.push_back({{Verb::SeesEnemy}});
}

void hear(Actor& actor, const Message& message, const QString& plainWords, StepContext& context) {
    std::vector<const Change*> news;
    for (const Memory::Survey& survey : message.surveys)
        if (learn(actor, survey, context))
            news.push_back(survey.change);
    actor.memory.hearOf(message.enemies);

    const Entity& sender = context.actors[message.sender].entity();
    if (message.clause.verb == Verb::Radio) {
        if (context.hasRoomInJournal(actor))
            context.note(actor, Part::Sensor,
                         Text::tr("Hears \"%1\" from %2.")
                             .arg(toText(message.clause.object), titleOf(sender)));
        actor.memory.messages.insert(plainWords);
        actor.stimuli.push_back({{Verb::Hears, message.clause.object}, message.cause});
    } else {
        context.note(actor, Part::Sensor,
                     Text::tr("Is told by %1: %2.").arg(titleOf(sender), describe(message.clause)));
        obeyGroupOrder(actor, message.clause, context);
    }
    if (const Change* obstacle = findInWay(actor, news, context)) {
        context.note(actor, Part::Controller,
                     Text::tr("Learns from it that %1 is in its way.")
                         .arg(context.nameOfEvent(obstacle->id)));
        actor.orders.needsPlan = true;
    }
}

} // namespace

void lookForCraters(Actor& actor, StepContext& context) {
    if (context.changes.empty())
        return;
    scanForChanges(actor, context);

    std::vector<std::pair<double, const Change*>> near;
    for (const Change* change : actor.unseen)
        if (maySee(actor, change->footprint))
            near.emplace_back(change->footprint.gapM({actor.pose.place, actor.pose.place}), change);
    std::ranges::stable_sort(near, {}, &std::pair<double, const Change*>::first);

    constexpr std::size_t maxLooks = 16;
    std::vector<const Change*> news;
    for (const auto& [gapM, change] : std::span(near).first(std::min(near.size(), maxLooks)))
        if (context.isInSight(context.topOf(actor.record, actor.pose.place),
                              markOf(change->footprint, actor.pose.place, context)) &&
            learn(actor, {change, context.now}, context))
            news.push_back(change);
    if (news.empty())
        return;

    const QString nearest =
        Text::tr("Sees %1, %L2\u00a0m off")
            .arg(context.nameOfEvent(news.front()->id))
            .arg(std::lround((news.front()->footprint.from - actor.pose.place).norm()));
    context.note(actor, Part::Sensor,
                 news.size() == 1 ? Text::tr("%1.").arg(nearest)
                                  : Text::tr("%1, and %L2 more.").arg(nearest).arg(news.size() - 1),
                 Note::Topic::Routine);
    report(actor, news, context);
}

void lookForEnemies(StepContext& context) {
    const Roster roster(context);
    if (!roster.hasEnemies())
        return;
    for (Actor& actor : context.actors)
        if (actor.side != 0 && actor.isActive())
            lookAmong(actor, roster, context);
}

void noticeZones(Actor& actor, StepContext& context) {
    for (const Entity* zone : context.zones) {
        const bool isIn = (zone->position - actor.pose.place).squaredNorm() < square(zone->radiusM);
        if (isIn == (!actor.memory.zones.empty() && actor.memory.zones.contains(zone->id)))
            continue;
        if (isIn)
            actor.memory.zones.insert(zone->id);
        else
            actor.memory.zones.erase(zone->id);
        if (context.now == Time::zero())
            continue;
        context.note(actor, Part::Sensor,
                     (isIn ? Text::tr("Enters %1.") : Text::tr("Leaves %1.")).arg(titleOf(*zone)));
        actor.stimuli.push_back({{isIn ? Verb::Enters : Verb::Leaves, zone->id}});
    }
}

void deliver(const Message& message, StepContext& context) {
    const Entity& sender = context.actors[message.sender].entity();
    const QString plainWords = toText(message.clause.object).toLower();
    const bool isForAll = message.clause.verb == Verb::Radio;
    for (Actor& actor : context.actors)
        if (actor.index != message.sender && actor.side == context.actors[message.sender].side &&
            actor.isActive() &&
            (actor.pose.place - message.sentFrom).norm() <= sender.senses.radioM &&
            (isForAll || Audience{Audience::Scope::Group, sender.group}.includes(actor.entity())))
            hear(actor, message, plainWords, context);
}

bool feelGround(Actor& actor, const Vec2& place, StepContext& context) {
    constexpr double reachM = 8;
    std::vector<const Change*> news;
    for (const Change* change : changesAround(context, place, reachM))
        if (learn(actor, {change, context.now}, context))
            news.push_back(change);
    if (news.empty())
        return false;
    context.note(actor, Part::Performer,
                 Text::tr("Comes up against %1.").arg(context.nameOfEvent(news.back()->id)));
    report(actor, news, context);
    return true;
}

} // namespace terrastage
