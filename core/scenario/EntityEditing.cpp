#include "core/scenario/EntityEditing.h"

#include "core/scenario/References.h"
#include "core/terrain/Patch.h"

namespace terrastage {

EntityId unusedEntityId(const Scenario& scenario, const Entity& entity) {
    int number = 1;
    return unusedId(scenario.entities, entity.role == Role::Zone ? "zone" : entity.kind, number);
}

namespace {

constexpr double maxPlacedAtOnce = 1000;

Error tooManyCopies() {
    return {Text::tr("That would place more than 1,000 props. Widen the spacing.")};
}

/// Gives copies their ids, and leaves out those off the terrain.
Edit withCopies(const Scenario& scenario, const std::vector<Entity>& copies) {
    Edit edit;
    for (int number = 1; Entity copy : copies) {
        if (!scenario.lattice().contains(copy.position))
            continue;
        copy.id = unusedId(scenario.entities, copy.kind, number);
        edit.put(copy);
    }
    return edit;
}

} // namespace

Result<Edit> placeRow(const Scenario& scenario, const Entity& pattern, const Vec2& end,
                      double spacingM) {
    const Vec2 line = end - pattern.position;
    if (line.norm() / spacingM >= maxPlacedAtOnce)
        return tl::unexpected(tooManyCopies());
    std::vector<Entity> copies(static_cast<std::size_t>(line.norm() / spacingM + 1.2), pattern);
    for (double step = 0; Entity & copy : copies) {
        copy.position = toCentimetres(pattern.position + line.normalized() * spacingM * step++);
        copy.headingDegrees =
            std::round(std::fmod(degrees(std::atan2(line.x(), line.y())) + 450, 360));
    }
    return withCopies(scenario, copies);
}

Result<Edit> scatter(const Scenario& scenario, const Entity& pattern, double radiusM,
                     double spacingM) {
    if (std::numbers::pi * square(radiusM / spacingM) > maxPlacedAtOnce)
        return tl::unexpected(tooManyCopies());
    // Each strays within its own cell of a grid, so that a wider circle only adds to them.
    const double strayM =
        std::max(0.0, spacingM / 2 - radiusOf(pattern, entityKinds(scenario.models)));
    const int reach = static_cast<int>(radiusM / spacingM) + 1;
    std::vector<Entity> copies;
    for (int y = -reach; y <= reach; ++y) {
        for (int x = -reach; x <= reach; ++x) {
            const auto random = [&](int which) {
                return signedRandom(
                    hashOf(pattern.position.x(), pattern.position.y(), x, y, which));
            };
            const Vec2 offset = Vec2(x, y) * spacingM + Vec2(random(0), random(1)) * strayM;
            if (offset.norm() > radiusM && (x != 0 || y != 0))
                continue;
            Entity& copy = copies.emplace_back(pattern);
            copy.position = toCentimetres(pattern.position + offset);
            copy.headingDegrees = std::round(180 + 180 * random(2));
        }
    }
    return withCopies(scenario, copies);
}

Result<Edit> renameEntity(const Scenario& scenario, const EntityId& from, const EntityId& to) {
    if (to == from)
        return Edit();
    if (scenario.entities.contains(to))
        return fail(Text::tr("Another actor, prop or zone has the id %1.").arg(toText(to)));

    Entity entity = scenario.entities.at(from);
    entity.uid = uidOf(from, entity.uid);
    entity.id = to;
    Edit edit{.entities = {{from, std::nullopt}, {to, entity}}};
    followRenames(scenario, renamesIn(scenario, edit), edit);
    return edit;
}

Edit addModel(const Scenario& scenario, Model model) {
    const auto builtIn = findKind(entityKinds(), toText(model.name));
    if (builtIn && builtIn->flies()) // it takes that one's place
        model.name = builtIn->name;
    else if (builtIn || model.name == "conifer")
        model.name += "-model";
    Models models = scenario.models;
    std::erase_if(models, [&](const auto& other) { return other->name == model.name; });
    models.push_back(std::make_shared<const Model>(std::move(model)));
    return {.models = std::move(models)};
}

Result<Edit> removeModel(const Scenario& scenario, const std::string& name) {
    for (const auto& [id, entity] : scenario.entities)
        if (entity.role != Role::Zone && entity.kind == name)
            return fail(Text::tr("%1 uses the model %2. Delete it, or change its kind, first.")
                            .arg(titleOf(entity), toText(name)));
    Models models = scenario.models;
    std::erase_if(models, [&](const auto& model) { return model->name == name; });
    return Edit{.models = std::move(models)};
}

std::optional<std::size_t> waypointNear(const Entity& actor, const Vec2& place, double reachM) {
    const auto gapM = [&](const Vec2& waypoint) { return (waypoint - place).norm(); };
    const auto nearest = std::ranges::min_element(actor.route, {}, gapM);
    if (nearest == actor.route.end() || gapM(*nearest) >= reachM)
        return std::nullopt;
    return nearest - actor.route.begin();
}

std::optional<Entity> withWaypointToggled(Entity actor, const Vec2& place, double reachM) {
    std::vector<Vec2>& route = actor.route;
    std::vector<double>& heightsM = actor.heightsM;
    if (const auto waypoint = waypointNear(actor, place, reachM)) {
        const auto index = static_cast<std::ptrdiff_t>(*waypoint);
        route.erase(route.begin() + index);
        if (index + 1 < std::ssize(heightsM))
            heightsM.erase(heightsM.begin() + index + 1);
        return actor;
    }
    Vec2 from = actor.position;
    for (auto to = route.begin(); to != route.end(); from = *to++) {
        if (Footprint{from, *to, reachM}.contains(place) && (place - from).norm() > reachM) {
            if (const auto end = to - route.begin() + 1; end < std::ssize(heightsM))
                heightsM.insert(heightsM.begin() + end,
                                std::round(mix(heightsM[end - 1], heightsM[end],
                                               (place - from).norm() / (*to - from).norm())));
            route.insert(to, place);
            return actor;
        }
    }
    return std::nullopt;
}

double radiusOf(const Entity& entity, const std::vector<EntityKind>& kinds) {
    if (entity.role == Role::Zone)
        return entity.radiusM;
    const auto kind = std::ranges::find(kinds, entity.kind, &EntityKind::name);
    return kind == kinds.end() ? 1 : entity.scale * kind->sizeM.head<2>().norm() / 2;
}

} // namespace terrastage
