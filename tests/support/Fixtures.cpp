#include "tests/support/Fixtures.h"

#include "core/basics/Noise.h"
#include "core/files/SafeWrite.h"
#include "core/terrain/base/BaseReader.h"

namespace terrastage {

QString Scratch::write(const QString& name, const QByteArray& content) const {
    must(writeFile(*this / name, content));
    return *this / name;
}

Scenario terrainOf(int columns, int rows, double cellM,
                   const std::function<double(const Vec2&)>& heightAt) {
    auto heightsM = makeGrid(columns, rows, [&](int x, int y) {
        return static_cast<float>(heightAt(Vec2(x, y) * cellM));
    });
    return {must(BaseGround::fromHeights(std::move(heightsM), Vec2::Zero(), cellM)), {}};
}

Scenario plain() {
    return terrainOf(101, 101, 10, [](const Vec2&) { return 100; });
}

Scenario hills(int seed, int columns, int rows, double cellM) {
    return terrainOf(columns, rows, cellM, [=](const Vec2& place) {
        return 500 + 9 * cellM * fractalNoise(seed, place / (50 * cellM), 5);
    });
}

Scenario placedOnEarth(const Scenario& local) {
    const Lattice& lattice = local.lattice();
    auto heightsM = BaseReader(local.base).samples({0, 0, 0, lattice.columns, lattice.rows});
    return {must(BaseGround::fromHeights(std::move(heightsM), {720'000, 5'198'000}, lattice.cellM)),
            must(CoordinateSystem::parse("EPSG:32611"))};
}

Event crater(const EventId& id, double seconds, const Vec2& place, double radiusM, double depthM) {
    return {.id = id,
            .time = fromSeconds(seconds),
            .position = place,
            .radiusM = radiusM,
            .depthM = depthM};
}

Scenario with(Scenario scenario, const std::vector<Event>& events) {
    for (const Event& event : events)
        scenario.events.set(event.id, event);
    return scenario;
}

Scenario with(Scenario scenario, Edit edit) {
    must(checkEdit(scenario, edit));
    swapEdit(scenario, edit);
    return scenario;
}

Event barrage(const EventId& id, double seconds, const Vec2& place, const EventId& phase) {
    return {.id = id,
            .type = EventType::Barrage,
            .time = fromSeconds(seconds),
            .position = place,
            .phase = phase};
}

Event phase(const EventId& id, double seconds) {
    return {.id = id, .type = EventType::Phase, .time = fromSeconds(seconds)};
}

Event following(Event event, const EventId& cause, double delayS) {
    event.time = Time::zero();
    event.after = {cause};
    event.delay = fromSeconds(delayS);
    return event;
}

Event inPhase(Event event, const EventId& phase) {
    event.phase = phase;
    return event;
}

Scenario twoPhases() {
    return with(plain(), {phase("one", 10), barrage("prep", 0, {450, 500}, "one"),
                          inPhase(crater("bridge", 30, {500, 540}), "one"),
                          following(phase("two", 0), "one", 20),
                          barrage("lift", 0, {550, 500}, "two"), crater("lone", 100, {500, 460})});
}

Entity truck(const EntityId& id, const Vec2& place, std::vector<Vec2> route, const QString& group) {
    return {.id = id, .side = "blue", .group = group, .position = place, .route = std::move(route)};
}

Entity prop(const EntityId& id, const std::string& kind, const Vec2& place) {
    return {.id = id, .role = Role::Prop, .kind = kind, .position = place};
}

Scenario withCast(Scenario scenario, const std::vector<Entity>& entities, std::vector<Rule> rules) {
    Edit edit{.rules = std::move(rules)};
    for (const Entity& entity : entities)
        edit.put(entity);
    return with(std::move(scenario), edit);
}

Scenario painted(Scenario scenario, const std::string& material, const Box2& box) {
    Edit edit;
    edit.addRegion(scenario, {Shape::box(box), material});
    return with(std::move(scenario), edit);
}

std::vector<Event> shelling(int count, const Box2& area, int seed) {
    Dice dice(seed);
    std::vector<Event> events;
    for (int number = 0; number < count; ++number) {
        const double radiusM = dice.between(2, 6);
        const double seconds = dice.between(0, 600);
        events.push_back(crater("shell" + std::to_string(number), seconds, dice.inside(area),
                                radiusM, 0.4 * radiusM));
    }
    return events;
}

WorldPointer worldOf(const Scenario& scenario, const WorldPointer& previous) {
    return must(World::build(scenario, {}, previous));
}

double heightAt(const World& world, const Vec2& place, double seconds) {
    return GroundReader(world.history().groundAt(fromSeconds(seconds))).heightM(place);
}

} // namespace terrastage
