#include "core/actors/behaviour/Controller.h"
#include "core/actors/behaviour/Performer.h"

namespace terrastage {

namespace {

using namespace std::chrono_literals;

/// Before a rule that repeats can run again for the same actor.
constexpr Time rest = 5s;

bool answers(const Clause& when, const Clause& stimulus) {
    if (when.verb != stimulus.verb)
        return false;
    if (when.verb == Verb::Hears)
        return when.object == stimulus.object ||
               toText(when.object).compare(toText(stimulus.object), Qt::CaseInsensitive) == 0;
    if (when.verb == Verb::TimeComes)
        return when.amount == stimulus.amount;
    return infoOf(when.verb).noun == Noun::None || when.object == stimulus.object;
}

bool leads(const Actor& actor) {
    const Actor* ahead = actor.ahead;
    while (ahead && ahead->isDestroyed())
        ahead = ahead->ahead;
    return ahead == nullptr;
}

bool holds(const Clause& condition, const Actor& actor, Time now) {
    const Memory& memory = actor.memory;
    switch (condition.verb) {
    case Verb::IsIn:
    case Verb::IsOutside:
        return memory.zones.contains(condition.object) == (condition.verb == Verb::IsIn);
    case Verb::IsAfter:
    case Verb::IsBefore:
        return (toSeconds(now) >= condition.amount) == (condition.verb == Verb::IsAfter);
    case Verb::HasEnemyWithin:
    case Verb::HasNoEnemyWithin: {
        const Memory::Contact* enemy = memory.nearestEnemy(actor.stance.place, now);
        return (enemy && (enemy->place - actor.stance.place).norm() <= condition.amount) ==
               (condition.verb == Verb::HasEnemyWithin);
    }
    case Verb::HasHeard:
        return memory.messages.contains(toText(condition.object).toLower());
    case Verb::IsDamaged:
        return actor.damage() >= Life::damaged;
    default:
        return leads(actor);
    }
}

void send(Actor& actor, const Clause& clause, const EventId& cause, Situation& situation) {
    std::erase_if(actor.memory.enemies, [&](const Memory::Contact& contact) {
        return situation.now - contact.time > Memory::contactsLast;
    });
    situation.messages.emplace(situation.now + std::max(actor.entity().senses.radioDelay, tick),
                               Message{&actor, actor.stance.place, clause, cause,
                                       actor.memory.surveys, actor.memory.enemies});
}

/// Tries a few directions, for one that ends on passable ground.
Vec2 placeToScatter(const Actor& actor, double distanceM, Situation& situation) {
    for (int attempt = 0; attempt < 12; ++attempt) {
        const Hash hash =
            hashOf(situation.scenario.settings.seed, actor.seed, situation.now.count(), attempt);
        Vec2 place =
            actor.stance.place +
            Vec2(signedRandom(hash), signedRandom(scramble(hash))).normalized() * distanceM;
        if (situation.goingFor(actor).parcelAt(place).pace > 0)
            return place;
    }
    return actor.stance.place;
}

void act(Actor& actor, const Clause& action, Decision& decision, Situation& situation) {
    Orders& orders = actor.orders;
    const auto placeOfObject = [&] {
        return situation.scenario.entities.at(action.object).position;
    };
    switch (action.verb) {
    case Verb::Radio:
        return send(actor, action, decision.cause(), situation);
    case Verb::Halt:
        orders.haltedUntil = Time::max();
        return;
    case Verb::Wait:
        orders.haltedUntil = situation.now + fromSeconds(action.amount);
        situation.alarms.insert(orders.haltedUntil);
        return;
    case Verb::Restart:
        orders.nextWaypoint = 0;
        return actor.setOff(std::nullopt);
    case Verb::GoOn:
        return actor.setOff(std::nullopt);
    case Verb::GoTo:
        return actor.setOff(placeOfObject());
    case Verb::SetSpeed:
        orders.speedMps =
            std::min(action.amount, actor.entity().speedMps.value_or(actor.life.kind.speedMps));
        return;
    case Verb::StrikeAt:
        return decision.strike(placeOfObject(), action.amount);
    case Verb::StrikeEnemy:
        if (const auto* enemy = actor.memory.nearestEnemy(actor.stance.place, situation.now))
            return decision.strike(enemy->place, action.amount);
        return situation.note(actor, Note::Part::Controller,
                              Text::tr("Knows of no enemy to strike."));
    case Verb::LaySmoke:
        return decision.laySmoke(fromSeconds(action.amount));
    case Verb::Fire:
        return decision.fire(action.object);
    default:
        obeyGroupOrder(actor, action, situation);
        if (!actor.entity().group.isEmpty())
            send(actor, action, decision.cause(), situation);
    }
}

bool isReady(const Habit& habit, const Situation& situation) {
    if (habit.firings == 0)
        return !situation.spentRules.contains(habit.rule);
    return habit.rule->repeat == Repeat::Always && situation.now >= habit.restsUntil &&
           situation.now <= situation.repeatsUntil;
}

void follow(Habit& habit, const Stimulus& stimulus, Actor& actor, Situation& situation) {
    const Rule& rule = *habit.rule;
    for (const Clause& condition : rule.conditions) {
        if (holds(condition, actor, situation.now))
            continue;
        if (!std::exchange(habit.wasRefused, true))
            situation.note(actor, Note::Part::Controller,
                           Text::tr("Passes over %1, which asks that %2.")
                               .arg(toText(rule.id), describe(condition)));
        return;
    }

    habit = {&rule, habit.firings + 1, situation.now + rest};
    if (rule.repeat == Repeat::Once)
        situation.spentRules.insert(&rule);
    if (rule.repeat == Repeat::Always)
        situation.alarms.insert(habit.restsUntil);
    Decision decision(actor, rule.id, stimulus.cause, situation);
    Time waitEnds{};
    for (const Clause& action : rule.actions) {
        if (situation.hasRoomInJournal(actor))
            situation.note(actor, Note::Part::Controller,
                           Text::tr("By %1, as %2: %3.")
                               .arg(toText(rule.id), describe(rule.when), describe(action)));
        act(actor, action, decision, situation);
        // Whatever way it takes next, it first waits.
        if (action.verb == Verb::Wait)
            waitEnds = actor.orders.haltedUntil;
        actor.orders.haltedUntil = std::max(actor.orders.haltedUntil, waitEnds);
    }
}

} // namespace

void followRules(Actor& actor, Situation& situation) {
    for (const Stimulus& stimulus : std::exchange(actor.stimuli, {}))
        for (Habit& habit : actor.habits)
            if (answers(habit.rule->when, stimulus.clause) && isReady(habit, situation))
                follow(habit, stimulus, actor, situation);
}

void obeyGroupOrder(Actor& actor, const Clause& order, Situation& situation) {
    if (order.verb == Verb::HaltGroup)
        actor.orders.haltedUntil = Time::max();
    else if (order.verb == Verb::Scatter)
        actor.setOff(placeToScatter(actor, order.amount, situation));
    else
        actor.setOff(std::nullopt);
}

} // namespace terrastage
