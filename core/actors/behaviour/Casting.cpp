#include "core/actors/behaviour/Casting.h"

#include "core/actors/Bearings.h"

namespace terrastage {

namespace {

using Convoys = std::map<std::pair<QString, QString>, std::vector<const Entity*>>;

/// Each group's members, the nearest to the first waypoint first. A group belongs to one side.
Convoys convoysOf(const std::vector<const Entity*>& entities) {
    Convoys convoys;
    for (const Entity* entity : entities)
        if (entity->role == Role::Actor && !entity->group.isEmpty())
            convoys[{entity->side.toLower(), entity->group.toLower()}].push_back(entity);
    for (auto& [name, members] : convoys) {
        const auto routed = std::ranges::find_if(
            members, [](const Entity* member) { return !member->route.empty(); });
        if (routed != members.end())
            std::ranges::stable_sort(members, {},
                                     [first = (*routed)->route.front()](const Entity* member) {
                                         return (member->position - first).squaredNorm();
                                     });
    }
    return convoys;
}

/// Its own, or else the first in its group.
const std::vector<Vec2>& routeOf(const Entity& entity, const Convoys& convoys) {
    const auto convoy = convoys.find({entity.side.toLower(), entity.group.toLower()});
    if (entity.role == Role::Actor && entity.route.empty() && convoy != convoys.end())
        for (const Entity* member : convoy->second)
            if (!member->route.empty())
                return member->route;
    return entity.route;
}

void formConvoys(std::vector<Actor>& actors) {
    std::vector<const Entity*> entities;
    std::map<const Entity*, Actor*> actorOf;
    for (Actor& actor : actors) {
        actor.ahead = nullptr;
        if (!actor.isAbsent)
            actorOf[entities.emplace_back(&actor.entity())] = &actor;
    }
    for (const auto& [name, members] : convoysOf(entities)) {
        for (std::size_t place = 1; place < members.size(); ++place) {
            Actor& actor = *actorOf.at(members[place]);
            actor.ahead = actorOf.at(members[place - 1]);
            actor.sharesRoute = members[place]->route == members[place - 1]->route;
        }
    }
}

/// What it looks like and whose side it is on belong to its past too, and stay.
void change(ActorRecord& record, const ActorRecord& planned, Actor* actor, Time now) {
    const Entity old = record.entity;
    Entity& entity = record.entity = planned.entity;
    std::tie(entity.role, entity.kind, entity.scale, entity.side) =
        std::tie(old.role, old.kind, old.scale, old.side);
    const ActorPose placed = planned.track.at({});
    const bool isMoved =
        entity.position != old.position || entity.headingDegrees != old.headingDegrees;
    if (!actor) {
        if (isMoved)
            record.track.addStep(now, placed, placed);
        return;
    }
    Orders& orders = actor->orders;
    const bool hasSetOff = actor->pose.place != old.position;
    actor->fieldCosine = directionOfBearing(entity.senses.fieldDegrees / 2).y();
    if (entity.speedMps != old.speedMps)
        orders.speedMps = entity.speedMps.value_or(record.kind.speedMps);
    if (isMoved && !hasSetOff)
        actor->pose = placed;
    if (entity.route != old.route || (isMoved && !hasSetOff)) {
        orders.route = entity.route;
        orders.nextWaypoint = 0;
        actor->setOff(std::nullopt);
        actor->pose.activity = Activity::Idle;
    }
    if (!hasSetOff && (entity.start != old.start || orders.needsPlan))
        orders.haltedUntil = entity.start;
}

/// A rule that both plans have goes on where it was.
void takeRules(const Scenario& before, StepContext& context) {
    const std::vector<Rule>& rules = context.plan->rules;
    const auto isSame = [&](std::size_t old, std::size_t rule) {
        return before.rules[old].id == rules[rule].id;
    };
    const std::vector<std::size_t> active = activeRulesOf(*context.plan);
    for (const std::size_t old : std::exchange(context.spentRules, {}))
        for (const std::size_t rule : active)
            if (isSame(old, rule))
                context.spentRules.insert(rule);
    for (Actor& actor : context.actors) {
        const std::vector<RuleState> states = std::exchange(actor.ruleStates, {});
        for (const std::size_t rule : active) {
            if (!rules[rule].audience.includes(actor.entity()))
                continue;
            const auto old = std::ranges::find_if(
                states, [&](const RuleState& state) { return isSame(state.rule, rule); });
            actor.ruleStates.emplace_back(old == states.end() ? RuleState{} : *old).rule = rule;
        }
    }
}

} // namespace

std::vector<ActorRecord> recordsOf(const Scenario& scenario) {
    const auto kinds = entityKinds(scenario.models);
    std::vector<const Entity*> sound;
    for (const auto& [id, entity] : scenario.entities)
        if (entity.role != Role::Zone && !findFault(entity, scenario.lattice(), kinds))
            sound.push_back(&entity);

    std::vector<const Entity*> simulated = sound;
    std::erase_if(simulated, [&](const Entity* entity) {
        return !entity->track.empty() || findKind(kinds, toText(entity->kind))->flies();
    });
    const Convoys convoys = convoysOf(simulated);
    std::vector<ActorRecord> records;
    records.reserve(sound.size());
    for (const Entity* authored : sound) {
        Entity entity = *authored;
        const EntityKind kind = *findKind(kinds, toText(entity.kind));
        if (!kind.flies())
            entity.route = routeOf(*authored, convoys);
        ActorPose pose{entity.position, directionOfBearing(entity.headingDegrees.value_or(0))};
        if (!entity.headingDegrees && !entity.route.empty() &&
            entity.route.front() != entity.position)
            pose.heading = (entity.route.front() - entity.position).normalized();
        const auto path = TimedPath::of(entity, kind, scenario);
        records.push_back({entity, kind, path ? Track(path) : Track(pose)});
    }
    return records;
}

std::vector<ActorRecord> recordsOf(const PlanPeriods& periods) {
    if (periods.size() == 1)
        return recordsOf(*periods.front().plan);
    std::map<EntityId, ActorRecord> all;
    for (const PlanPeriod& period : periods) {
        for (auto& [id, record] : all)
            record.presence[period.from] = false;
        for (const ActorRecord& planned : recordsOf(*period.plan)) {
            const auto [entry, isNew] = all.try_emplace(planned.entity.id, planned);
            if (isNew)
                entry->second.presence[Time::zero()] = false;
            entry->second.presence[period.from] = true;
        }
    }
    std::vector<ActorRecord> records;
    records.reserve(all.size());
    for (auto& [id, record] : all)
        records.push_back(std::move(record));
    return records;
}

std::vector<std::size_t> activeRulesOf(const Scenario& scenario) {
    std::vector<std::size_t> active;
    for (std::size_t index = 0; index < scenario.rules.size(); ++index)
        if (scenario.rules[index].enabled && !findFault(scenario.rules[index], scenario))
            active.push_back(index);
    return active;
}

void castActors(std::span<ActorRecord> records, const Take* take, StepContext& context) {
    for (ActorRecord& record : records) {
        const Entity& entity = record.entity;
        if (entity.role != Role::Actor || !record.isSimulated())
            continue;
        Actor& actor = context.actors.emplace_back(record, context.actors.size());
        actor.side = context.sideNamed(entity.side);
        if (take && take->drives.contains(entity.id))
            actor.drive = &take->drives.at(entity.id);
    }
}

void enterPeriod(const PlanPeriod& period, std::span<ActorRecord> records, StepContext& context) {
    const Scenario& before = *std::exchange(context.plan, period.plan);
    context.zones.clear();
    for (const auto& [id, entity] : period.plan->entities)
        if (entity.role == Role::Zone && !findFault(entity, period.plan->lattice(), {}))
            context.zones.push_back(&entity);
    if (period.from > Time::zero()) {
        const ActorResults planned{recordsOf(*period.plan), {}};
        auto actor = context.actors.begin();
        for (ActorRecord& record : records) {
            Actor* own =
                actor != context.actors.end() && &actor->record == &record ? &*actor++ : nullptr;
            if (const ActorRecord* next = planned.find(record.entity.id))
                change(record, *next, own, context.now);
        }
    }
    for (Actor& actor : context.actors)
        actor.isAbsent = !actor.record.isPresentAt(period.from);
    takeRules(before, context);
    formConvoys(context.actors);
}

} // namespace terrastage
