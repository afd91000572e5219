#include "core/world/World.h"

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
      m_materials(m_scenario.makeMaterialMap()),
      m_shading(previous ? previous->m_shading
                         : std::make_shared<Shading>(m_scenario.base, m_placeOnEarth.lat)),
      m_history(Ground(m_scenario.base)) {}

Result<WorldPointer> World::build(Scenario scenario, const QString& take,
                                  const WorldPointer& previous, const Progress& progress) {
    const World* lender =
        previous && previous->m_scenario.base == scenario.base ? previous.get() : nullptr;
    auto world = std::make_shared<World>(std::move(scenario), lender);
    const auto found = world->m_scenario.findTake(take);
    RETURN_IF_FAILED(found);
    world->m_take = *found;
    RETURN_IF_FAILED(world->runForward(lender ? lender->m_history : world->m_history, progress));
    world->m_effects = std::make_shared<Effects>(
        world->m_scenario, world->m_schedule, world->m_history.finalGround(), world->m_materials,
        previous ? previous->m_effects->caches() : std::make_shared<EffectCaches>());
    RETURN_IF_FAILED(world->m_scenario.base->checkReads());
    return world;
}

Result<> World::runForward(const History& previous, const Progress& progress) {
    constexpr std::size_t eventsPerReport = 64;
    m_schedule = makeSchedule(m_scenario, m_take);
    HistoryWriter writer(previous);
    GroundReader base{Ground(m_scenario.base)};
    for (std::size_t done = 0; done < m_schedule.size(); ++done) {
        if (done % eventsPerReport == 0)
            RETURN_IF_FAILED(progress.report(static_cast<double>(done) /
                                             static_cast<double>(m_schedule.size())));
        const Scheduled& next = m_schedule[done];
        const bool isBlast =
            next.event->type == EventType::Crater || next.event->type == EventType::Burst;
        if (!next.happens() || (isBlast && isWater(next.event->position, *m_materials, base)))
            continue;
        if (const auto earthwork = earthworkOf(*next.event, *m_materials, m_scenario.settings.seed))
            writer.append(next.time, next.event->id, *earthwork);
    }
    m_history = std::move(writer).finish();
    return {};
}

Snapshot World::at(Time time) const {
    const QDateTime moment = m_scenario.settings.start.addMSecs(time.count() / 1000);
    return {time,
            m_history.groundAt(time),
            m_materials,
            m_shading,
            sunDirection(m_placeOnEarth, moment),
            m_effects};
}

bool World::isOnWater(const Vec2& place) const {
    GroundReader base{Ground(m_scenario.base)};
    return isWater(place, *m_materials, base);
}

std::size_t World::eventsAppliedBy(Time time) const {
    return std::ranges::count_if(
        m_schedule, [&](const Scheduled& entry) { return entry.happens() && entry.time <= time; });
}

QString World::digestAt(Time time) const {
    const Hash digest = hashOf(digestOf(m_history.groundAt(time)), m_materials->hash());
    return QString("%1").arg(digest, 16, 16, QChar('0'));
}

} // namespace terrastage
