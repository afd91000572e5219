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
    for (Actor& actor : actors)
        actorOf[entities.emplace_back(&actor.entity())] = &actor;
    for (const auto& [name, members] : convoysOf(entities)) {
        for (std::size_t place = 1; place < members.size(); ++place) {
            Actor& actor = *actorOf.at(members[place]);
            actor.ahead = actorOf.at(members[place - 1]);
            actor.sharesRoute = members[place]->route == members[place - 1]->route;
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

    const Convoys convoys = convoysOf(sound);
    std::vector<ActorRecord> records;
    records.reserve(sound.size());
    for (const Entity* authored : sound) {
        Entity entity = *authored;
        entity.route = routeOf(*authored, convoys);
        ActorPose pose{entity.position, directionOfBearing(entity.headingDegrees.value_or(0))};
        if (!entity.headingDegrees && !entity.route.empty() &&
            entity.route.front() != entity.position)
            pose.heading = (entity.route.front() - entity.position).normalized();
        records.push_back({entity, *findKind(kinds, toText(entity.kind)), Track(pose)});
    }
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
    const Scenario& scenario = context.scenario;
    for (const auto& [id, entity] : scenario.entities)
        if (entity.role == Role::Zone && !findFault(entity, scenario.lattice(), {}))
            context.zones.push_back(&entity);
    const std::vector<std::size_t> rules = activeRulesOf(scenario);

    std::map<QString, int> sides;
    for (ActorRecord& record : records) {
        const Entity& entity = record.entity;
        if (entity.role != Role::Actor)
            continue;
        Actor& actor = context.actors.emplace_back(record, context.actors.size());
        if (!isNeutral(entity.side))
            actor.side = sides.try_emplace(entity.side.toLower(), sides.size() + 1).first->second;
        for (const std::size_t rule : rules)
            if (scenario.rules[rule].audience.includes(entity))
                actor.ruleStates.push_back({rule});
        if (take && take->drives.contains(entity.id))
            actor.drive = &take->drives.at(entity.id);
    }
    formConvoys(context.actors);
}

} // namespace terrastage
