#include "core/world/World.h"

#include "core/effects/Effects.h"
#include "core/geography/Sun.h"
#include "core/history/Extraction.h"
#include "core/scenario/Provenance.h"

namespace terrastage {

World::World(TakeView view, const World* previous)
    : m_view(std::move(view)),
      m_periods(periodsOf(m_view, previous ? previous->materials().first() : nullptr)),
      m_placeOnEarth(scenario().placeOnEarth()), m_northDegrees(scenario().northDegrees()),
      m_shading(previous ? previous->m_shading
                         : std::make_shared<Shading>(scenario().base, m_placeOnEarth.lat)),
      m_outcome{previous ? previous->history() : History(Ground(scenario().base))},
      m_passabilityCaches(previous ? previous->m_passabilityCaches
                                   : std::make_shared<PassabilityCaches>()) {
    m_credit = creditOf(scenario());
    m_outcome.rounds = Rounds(scenario().events, scenario().settings.seed, scenario().lattice(),
                              previous ? previous->rounds() : Rounds());
}

Result<WorldPointer> World::build(TakeView view, const WorldPointer& previous,
                                  const Progress& progress, const SimulationLimit& limit) {
    const World* lender =
        previous && previous->scenario().base == view.scenario.base ? previous.get() : nullptr;
    auto world = std::make_shared<World>(std::move(view), lender);
    return world->runForwardPass(previous.get(), progress, limit).map([&] {
        return WorldPointer(world);
    });
}

Result<WorldPointer> World::build(const Scenario& stored, const QString& take,
                                  const WorldPointer& previous, const Progress& progress,
                                  const SimulationLimit& limit) {
    return viewOf(stored, take).and_then([&](TakeView&& view) {
        return build(std::move(view), previous, progress, limit);
    });
}

Result<WorldPointer> World::withLoans(const Scenario& stored, const QString& take, PatchLoans loans,
                                      const Progress& progress) {
    auto view = viewOf(stored, take);
    RETURN_IF_FAILED(view);
    auto world = std::make_shared<World>(std::move(*view), nullptr);
    world->m_outcome.history.finalGround().caches->loans = std::move(loans);
    return world->runForwardPass(nullptr, progress).map([&] { return WorldPointer(world); });
}

Result<WorldPointer> World::ofFoldedGround(const Scenario& stored,
                                           const std::shared_ptr<const Patch>& folded) {
    auto world = std::make_shared<World>(TakeView{stored, stored}, nullptr);
    world->m_view.scenario.events.clear();
    world->m_view.scenario.entities.clear();
    RETURN_IF_FAILED(world->runForwardPass(nullptr));
    world->m_outcome.history = historyOfFolded(world->history().finalGround(), folded);
    world->m_view.scenario = stored;
    return world;
}

Result<> World::runForwardPass(const World* previous, const Progress& progress,
                               const SimulationLimit& limit) {
    ForwardPass pass{inputs(), m_passabilityCaches, std::nullopt, limit};
    if (previous && previous->scenario().base == scenario().base)
        pass.earlier.emplace(
            EarlierPass{previous->inputs(), previous->m_outcome, previous->actors()});
    auto recorded = findOlderOutcome(m_view, m_periods);
    RETURN_IF_FAILED(recorded);
    auto results = *recorded ? pass.replay(std::move(**recorded), m_outcome, progress)
                             : pass.run(m_outcome, progress);
    RETURN_IF_FAILED(results);
    // Woods and the colour of dust belong to the past too, so later paint leaves them alone.
    const auto& firstMaterials = m_periods.front().materials;
    std::ranges::copy_if(schedule(), std::back_inserter(m_held), [](const Scheduled& entry) {
        return entry.event->held && entry.event->enabled;
    });
    std::ranges::copy_if(schedule(), std::back_inserter(m_smokeScreens),
                         [](const Scheduled& entry) {
                             return entry.event->type == EventType::Smoke && entry.happens();
                         });
    std::ranges::sort(m_held, {}, [](const Scheduled& entry) {
        return std::tie(entry.event->time, entry.event->id);
    });
    m_scenery = std::make_shared<Scenery>(
        scenario(), m_outcome.schedule, std::move(*results), firstMaterials,
        previous ? previous->m_scenery->caches() : std::make_shared<SceneryCaches>());
    m_effects = std::make_shared<Effects>(
        scenario(), m_outcome.schedule, m_outcome.history.finalGround(), firstMaterials,
        previous ? previous->m_effects->caches() : std::make_shared<EffectCaches>());
    return scenario().base->checkReads();
}

const Event& World::event(const EventId& id) const {
    if (const Event* round = rounds().find(id))
        return *round;
    const Events& derived = m_outcome.derived.events;
    return (derived.contains(id) ? derived : scenario().events).at(id);
}

std::vector<Problem> World::problems() const {
    std::vector<Problem> problems = findProblems(scenario(), m_outcome.schedule, take() != nullptr);
    problems.insert(problems.end(), actors().problems.begin(), actors().problems.end());
    std::ranges::stable_sort(problems, std::greater(), &Problem::isFault);
    return problems;
}

PhysicalLayer World::physicalLayerAt(Time time) const {
    const PlanPeriod& period = periodAt(m_periods, time);
    PhysicalLayer layer(*period.plan, period.materials, m_passabilityCaches, m_scenery->blasts());
    for (const ActorRecord& record : actors().records)
        if (record.damageAt(time) >= 1)
            layer.flatten(record.entity.id);
    layer.setGround(m_outcome.history.groundAt(time));
    return layer;
}

Snapshot World::at(Time time) const {
    const QDateTime moment = scenario().settings.start.addMSecs(time.count() / 1000);
    const Eigen::AngleAxisd toGrid(-radians(m_northDegrees), Vec3::UnitZ());
    return {time,
            m_outcome.history.groundAt(time),
            periodAt(m_periods, time).materials,
            m_shading,
            {toGrid * sunDirection(m_placeOnEarth, moment),
             toGrid * moonDirection(m_placeOnEarth, moment), scenario().airAt(time),
             toGrid * Vec3(0, std::cos(radians(m_placeOnEarth.lat)),
                           std::sin(radians(m_placeOnEarth.lat))),
             scenario().settings.wind.speedMps},
            m_effects,
            m_scenery};
}

bool World::isOnWater(const Vec2& place) const {
    GroundReader first(history().finalGround().atStart());
    return isWater(place, materials(), first);
}

std::size_t World::eventsAppliedBy(Time time) const {
    return std::ranges::count_if(m_outcome.schedule, [&](const Scheduled& entry) {
        return entry.happens() && !entry.isDerived && !isGroup(entry.event->type) &&
               entry.time <= time;
    });
}

Time World::endTime() const {
    Time end{};
    for (const Scheduled& entry : schedule())
        end = entry.happens() ? entry.time : end;
    for (const ActorRecord& record : actors().records)
        end = std::max(
            {end, record.track.end(), record.hits.empty() ? end : record.hits.back().time});
    return end;
}

Result<QString> World::digestAt(Time time, const Progress& progress) const {
    return digestOf(history().groundAt(time), progress).map([this, time](Hash heights) {
        return QString("%1").arg(hashOf(heights, materialsAt(time).hash()), 16, 16, QChar('0'));
    });
}

} // namespace terrastage
