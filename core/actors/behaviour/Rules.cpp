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
    while (ahead && !ahead->isActive())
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
        const Memory::Contact* enemy = memory.nearestEnemy(actor.pose.place, now);
        return (enemy && (enemy->place - actor.pose.place).norm() <= condition.amount) ==
               (condition.verb == Verb::HasEnemyWithin);
    }
    case Verb::HasHeard:
        return memory.messages.contains(toText(condition.object).toLower());
    case Verb::IsDamaged:
        return actor.damage() >= ActorRecord::damaged;
    default:
        return leads(actor);
    }
}

void send(Actor& actor, const Clause& clause, const EventId& cause, StepContext& context) {
    std::erase_if(actor.memory.enemies, [&](const Memory::Contact& contact) {
        return context.now - contact.time > Memory::contactsLast;
    });
    context.messages.emplace(context.now + std::max(actor.entity().senses.radioDelay, tick),
                             Message{actor.index, actor.pose.place, clause, cause,
                                     actor.memory.surveys, actor.memory.enemies});
}

/// Tries a few directions, for one that ends on passable ground.
Vec2 placeToScatter(const Actor& actor, double distanceM, StepContext& context) {
    for (int attempt = 0; attempt < 12; ++attempt) {
        const Hash hash =
            hashOf(context.scenario.settings.seed, actor.seed, context.now.count(), attempt);
        Vec2 place =
            actor.pose.place +
            Vec2(signedRandom(hash), signedRandom(scramble(hash))).normalized() * distanceM;
        if (context.passabilityFor(actor).parcelAt(place).pace > 0)
            return place;
    }
    return actor.pose.place;
}

void act(Actor& actor, const Clause& action, Decision& decision, StepContext& context) {
    Orders& orders = actor.orders;
    const auto placeOfObject = [&] { return context.plan->entities.at(action.object).position; };
    switch (action.verb) {
    case Verb::Radio:
        return send(actor, action, decision.cause(), context);
    case Verb::Halt:
        orders.haltedUntil = Time::max();
        return;
    case Verb::Wait:
        orders.haltedUntil = context.now + fromSeconds(action.amount);
        context.alarms.insert(orders.haltedUntil);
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
            std::min(action.amount, actor.entity().speedMps.value_or(actor.record.kind.speedMps));
        return;
    case Verb::StrikeAt:
        return decision.strike(placeOfObject(), action.amount);
    case Verb::StrikeEnemy:
        if (const auto* enemy = actor.memory.nearestEnemy(actor.pose.place, context.now))
            return decision.strike(enemy->place, action.amount);
        return context.note(actor, Note::Part::Controller,
                            Text::tr("Knows of no enemy to strike."));
    case Verb::LaySmoke:
        return decision.laySmoke(fromSeconds(action.amount));
    case Verb::Fire:
        return decision.fire(action.object);
    default:
        obeyGroupOrder(actor, action, context);
        if (!actor.entity().group.isEmpty())
            send(actor, action, decision.cause(), context);
    }
}

bool isReady(const RuleState& ruleState, const StepContext& context) {
    if (ruleState.firings == 0)
        return !context.spentRules.contains(ruleState.rule);
    return context.plan->rules[ruleState.rule].repeat == Repeat::Always &&
           context.now >= ruleState.restsUntil && context.now <= context.repeatsUntil;
}

void follow(RuleState& ruleState, const Stimulus& stimulus, Actor& actor, StepContext& context) {
    const Rule& rule = context.plan->rules[ruleState.rule];
    for (const Clause& condition : rule.conditions) {
        if (holds(condition, actor, context.now))
            continue;
        if (!std::exchange(ruleState.wasRefused, true))
            context.note(actor, Note::Part::Controller,
                         Text::tr("Skips the rule %1, which applies only if %2.")
                             .arg(toText(rule.id), describe(condition)),
                         Note::Topic::Routine);
        return;
    }

    ruleState = {ruleState.rule, ruleState.firings + 1, context.now + rest};
    if (rule.repeat == Repeat::Once)
        context.spentRules.insert(ruleState.rule);
    if (rule.repeat == Repeat::Always)
        context.alarms.insert(ruleState.restsUntil);
    Decision decision(actor, rule.id, stimulus.cause, context);
    Time waitEnds{};
    for (const Clause& action : rule.actions) {
        if (context.hasRoomInJournal(actor))
            context.note(actor, Note::Part::Controller,
                         Text::tr("By the rule %1, as %2: %3.")
                             .arg(toText(rule.id), describe(rule.when), describe(action)),
                         action.verb == Verb::Radio ? Note::Topic::Radios : Note::Topic::Other);
        act(actor, action, decision, context);
        // Whatever way it takes next, it first waits.
        if (action.verb == Verb::Wait)
            waitEnds = actor.orders.haltedUntil;
        actor.orders.haltedUntil = std::max(actor.orders.haltedUntil, waitEnds);
    }
}

} // namespace

void followRules(Actor& actor, StepContext& context) {
    for (const Stimulus& stimulus : std::exchange(actor.stimuli, {}))
        for (RuleState& ruleState : actor.ruleStates)
            if (answers(context.plan->rules[ruleState.rule].when, stimulus.clause) &&
                isReady(ruleState, context))
                follow(ruleState, stimulus, actor, context);
}

void obeyGroupOrder(Actor& actor, const Clause& order, StepContext& context) {
    if (order.verb == Verb::HaltGroup)
        actor.orders.haltedUntil = Time::max();
    else if (order.verb == Verb::Scatter)
        actor.setOff(placeToScatter(actor, order.amount, context));
    else
        actor.setOff(std::nullopt);
}

} // namespace terrastage
