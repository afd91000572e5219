#include "core/world/World.h"

#include "core/actors/Visitors.h"
#include "core/effects/Effects.h"
#include "core/geography/Sun.h"
#include "core/history/Extraction.h"

namespace terrastage {

World::World(Scenario scenario, const World* previous)
    : m_scenario(std::move(scenario)), m_placeOnEarth(m_scenario.placeOnEarth()),
      m_northDegrees(m_scenario.northDegrees()), m_materials(m_scenario.makeMaterialMap()),
      m_shading(previous ? previous->m_shading
                         : std::make_shared<Shading>(m_scenario.base, m_placeOnEarth.lat)),
      m_outcome{previous ? previous->history() : History(Ground(m_scenario.base))},
      m_passabilityCaches(previous ? previous->m_passabilityCaches
                                   : std::make_shared<PassabilityCaches>()) {}

Result<WorldPointer> World::build(Scenario scenario, const QString& take,
                                  const WorldPointer& previous, const Progress& progress,
                                  const SimulationLimit& limit) {
    const World* lender =
        previous && previous->m_scenario.base == scenario.base ? previous.get() : nullptr;
    auto world = std::make_shared<World>(std::move(scenario), lender);
    return world->runForwardPass(take, previous.get(), progress, limit).map([&] {
        return WorldPointer(world);
    });
}

Result<WorldPointer> World::withLoans(Scenario scenario, const QString& take, PatchLoans loans,
                                      const Progress& progress) {
    auto world = std::make_shared<World>(std::move(scenario), nullptr);
    world->m_outcome.history.finalGround().caches->loans = std::move(loans);
    return world->runForwardPass(take, nullptr, progress).map([&] { return WorldPointer(world); });
}

Result<WorldPointer> World::ofFoldedGround(Scenario scenario,
                                           const std::shared_ptr<const Patch>& folded) {
    auto world = std::make_shared<World>(scenario, nullptr);
    world->m_scenario.events.clear();
    world->m_scenario.entities.clear();
    RETURN_IF_FAILED(world->runForwardPass(noTake, nullptr));
    world->m_outcome.history = historyOfFolded(world->history().finalGround(), folded);
    world->m_scenario = std::move(scenario);
    return world;
}

Result<> World::runForwardPass(const QString& take, const World* previous, const Progress& progress,
                               const SimulationLimit& limit) {
    const auto found = m_scenario.findTake(take);
    RETURN_IF_FAILED(found);
    m_take = *found;

    ForwardPass pass{m_scenario, m_take, m_materials, m_passabilityCaches, std::nullopt, limit};
    if (previous && previous->m_scenario.base == m_scenario.base)
        pass.earlier.emplace(
            EarlierPass{{previous->m_scenario, previous->m_take, *previous->m_materials},
                        previous->m_outcome,
                        previous->actors()});
    auto results = pass.run(m_outcome, progress);
    RETURN_IF_FAILED(results);
    addVisitors(*results, m_scenario, m_take);
    std::ranges::copy_if(schedule(), std::back_inserter(m_held), [](const Scheduled& entry) {
        return entry.event->held && entry.event->enabled;
    });
    std::ranges::sort(m_held, {}, [](const Scheduled& entry) {
        return std::tie(entry.event->time, entry.event->id);
    });
    m_scenery = std::make_shared<Scenery>(
        m_scenario, m_outcome.schedule, std::move(*results), m_materials,
        previous ? previous->m_scenery->caches() : std::make_shared<SceneryCaches>());
    m_effects = std::make_shared<Effects>(
        m_scenario, m_outcome.schedule, m_outcome.history.finalGround(), m_materials,
        previous ? previous->m_effects->caches() : std::make_shared<EffectCaches>());
    return m_scenario.base->checkReads();
}

const Event& World::event(const EventId& id) const {
    const Events& derived = m_outcome.derived.events;
    return (derived.contains(id) ? derived : m_scenario.events).at(id);
}

std::vector<Problem> World::problems() const {
    std::vector<Problem> problems = findProblems(m_scenario, m_outcome.schedule);
    problems.insert(problems.end(), actors().problems.begin(), actors().problems.end());
    std::ranges::stable_sort(problems, std::greater(), &Problem::isFault);
    return problems;
}

PhysicalLayer World::physicalLayerAt(Time time) const {
    PhysicalLayer layer(m_scenario, m_materials, m_passabilityCaches);
    layer.setGround(m_outcome.history.groundAt(time));
    return layer;
}

Snapshot World::at(Time time) const {
    const QDateTime moment = m_scenario.settings.start.addMSecs(time.count() / 1000);
    return {time,
            m_outcome.history.groundAt(time),
            m_materials,
            m_shading,
            Eigen::AngleAxisd(-radians(m_northDegrees), Vec3::UnitZ()) *
                sunDirection(m_placeOnEarth, moment),
            m_effects,
            m_scenery};
}

bool World::isOnWater(const Vec2& place) const {
    GroundReader base{Ground(m_scenario.base)};
    return isWater(place, *m_materials, base);
}

std::size_t World::eventsAppliedBy(Time time) const {
    return std::ranges::count_if(m_outcome.schedule, [&](const Scheduled& entry) {
        return entry.happens() && !entry.isDerived && entry.time <= time;
    });
}

Result<QString> World::digestAt(Time time, const Progress& progress) const {
    return digestOf(history().groundAt(time), progress).map([this](Hash heights) {
        return QString("%1").arg(hashOf(heights, m_materials->hash()), 16, 16, QChar('0'));
    });
}

} // namespace terrastage
