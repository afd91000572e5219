#include "core/world/World.h"

#include "core/actors/Exercise.h"
#include "core/actors/Visitors.h"
#include "core/effects/Effects.h"
#include "core/geography/Sun.h"
#include "core/history/HistoryWriter.h"

namespace terrastage {

namespace {

bool isWater(const Vec2& place, const MaterialMap& materials, GroundReader& base) {
    return materials.hasWater() && materials.at(place, base.heightM(place)).finish == Finish::Water;
}

} // namespace

World::World(Scenario scenario, const World* previous)
    : m_scenario(std::move(scenario)), m_placeOnEarth(m_scenario.placeOnEarth()),
      m_northDegrees(m_scenario.northDegrees()), m_materials(m_scenario.makeMaterialMap()),
      m_shading(previous ? previous->m_shading
                         : std::make_shared<Shading>(m_scenario.base, m_placeOnEarth.lat)),
      m_history(Ground(m_scenario.base)),
      m_goingCaches(previous ? previous->m_goingCaches : std::make_shared<GoingCaches>()) {}

Result<WorldPointer> World::build(Scenario scenario, const QString& take,
                                  const WorldPointer& previous, const Progress& progress) {
    const World* lender =
        previous && previous->m_scenario.base == scenario.base ? previous.get() : nullptr;
    auto world = std::make_shared<World>(std::move(scenario), lender);
    return world->unfold(take, (lender ? lender : world.get())->m_history, previous.get(), progress)
        .map([&] { return WorldPointer(world); });
}

Result<WorldPointer> World::withLoans(Scenario scenario, const QString& take, PatchLoans loans,
                                      const Progress& progress) {
    auto world = std::make_shared<World>(std::move(scenario), nullptr);
    world->m_history.finalGround().caches->loans = std::move(loans);
    return world->unfold(take, world->m_history, nullptr, progress).map([&] {
        return WorldPointer(world);
    });
}

Result<WorldPointer> World::ofFoldedGround(Scenario scenario,
                                           const std::shared_ptr<const Patch>& folded) {
    constexpr Hash recipe = hashOf(1);
    auto world = std::make_shared<World>(scenario, nullptr);
    world->m_scenario.events.clear();
    world->m_scenario.entities.clear();
    world->m_history.finalGround().caches->loans[recipe] = folded;
    RETURN_IF_FAILED(world->unfold(noTake, world->m_history, nullptr, {}));

    HistoryWriter writer(world->m_history);
    writer.append(
        {}, {},
        {.footprint = {}, .widthM = scenario.lattice().cellM, .prepare = {}, .recipe = recipe});
    world->m_history = std::move(writer).finish();
    world->m_scenario = std::move(scenario);
    return world;
}

Result<> World::unfold(const QString& take, const History& lender, const World* previous,
                       const Progress& progress) {
    const auto found = m_scenario.findTake(take);
    RETURN_IF_FAILED(found);
    m_take = *found;

    auto play = runForward(lender, progress);
    RETURN_IF_FAILED(play);
    addVisitors(*play, m_scenario, m_take);
    m_scenery = std::make_shared<Scenery>(m_scenario, m_schedule, std::move(*play), m_materials,
                                          previous ? previous->m_scenery->caches()
                                                   : std::make_shared<SceneryCaches>());
    m_effects = std::make_shared<Effects>(
        m_scenario, m_schedule, m_history.finalGround(), m_materials,
        previous ? previous->m_effects->caches() : std::make_shared<EffectCaches>());
    return m_scenario.base->checkReads();
}

Result<Play> World::runForward(const History& previous, const Progress& progress) {
    constexpr int roundsPerReport = 64;
    Agenda agenda(m_scenario, m_take, m_derived);
    Exercise exercise(m_scenario, m_take, m_materials, agenda, m_goingCaches);
    HistoryWriter writer(previous);
    GroundReader base{Ground(m_scenario.base)};
    const auto dig = [&](const Scheduled& entry) -> const Change* {
        const Event& event = *entry.event;
        if (isBlast(event.type) && isWater(event.position, *m_materials, base))
            return nullptr;
        const auto earthwork = earthworkOf(event, *m_materials, m_scenario.settings.seed);
        return earthwork ? &writer.append(entry.time, event.id, *earthwork) : nullptr;
    };

    // Each step of the actors comes after all events up to its time.
    const Progress overall([&](double) {
        return progress.report(agenda.shareDone() * exercise.shareDone()).has_value();
    });
    std::optional<Time> step = exercise.nextStep();
    for (std::int64_t round = 0; step || agenda.nextTime(); ++round) {
        if (round % roundsPerReport == 0)
            RETURN_IF_FAILED(overall.report(0));
        if (const auto entry = agenda.takeDue(step.value_or(Time::max()))) {
            exercise.witness(*entry, dig(*entry));
        } else {
            RETURN_IF_FAILED(exercise.step(*step, writer.groundAt(*step), overall));
            step = exercise.nextStep();
        }
    }
    m_history = std::move(writer).finish();
    m_firings = agenda.firings();
    m_schedule = std::move(agenda).finish();
    return std::move(exercise).finish();
}

const Event& World::event(const EventId& id) const {
    return (m_derived.contains(id) ? m_derived : m_scenario.events).at(id);
}

std::vector<Problem> World::problems() const {
    std::vector<Problem> problems = findProblems(m_scenario, m_schedule);
    problems.insert(problems.end(), play().problems.begin(), play().problems.end());
    std::ranges::stable_sort(problems, std::greater(), &Problem::isFault);
    return problems;
}

PhysicalLayer World::physicalLayerAt(Time time) const {
    PhysicalLayer layer(m_scenario, m_materials, m_goingCaches);
    layer.setGround(m_history.groundAt(time));
    return layer;
}

Snapshot World::at(Time time) const {
    const QDateTime moment = m_scenario.settings.start.addMSecs(time.count() / 1000);
    return {time,
            m_history.groundAt(time),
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
    return std::ranges::count_if(m_schedule, [&](const Scheduled& entry) {
        return entry.happens() && !entry.isDerived && entry.time <= time;
    });
}

QString World::digestAt(Time time) const {
    const Hash digest = hashOf(digestOf(m_history.groundAt(time)), m_materials->hash());
    return QString("%1").arg(digest, 16, 16, QChar('0'));
}

} // namespace terrastage
