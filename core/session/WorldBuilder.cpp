#include "core/session/WorldBuilder.h"

#include "core/session/Disposal.h"

namespace terrastage {

WorldBuilder::WorldBuilder() {
    connect(&m_worker, &Worker::progressed, this, &WorldBuilder::progressed);
    m_pause.setSingleShot(true);
    m_pause.setInterval(250);
    connect(&m_pause, &QTimer::timeout, this, &WorldBuilder::start);
}

void WorldBuilder::reset(const WorldPointer& world) {
    m_pause.stop();
    m_worker.abandon();
    m_scenario = world->scenario();
    m_take = world->take() ? world->take()->name : noTake;
    borrowFrom(m_world = world);
}

void WorldBuilder::request(const Scenario& scenario, const QString& take) {
    m_scenario = scenario;
    m_take = take;
    start();
}

void WorldBuilder::requestLater(const Scenario& scenario, const QString& take) {
    m_scenario = scenario;
    m_take = take;
    m_pause.start();
}

void WorldBuilder::start() {
    m_pause.stop();
    if (m_isExtending)
        m_worker.cancel();
    build(limitWith(25), false);
}

SimulationLimit WorldBuilder::limitWith(double spareMs) const {
    const auto now = std::chrono::steady_clock::now();
    SimulationLimit limit = SimulationLimit::through({}, spareMs);
    for (const auto& read : m_clocks) {
        if (const auto clock = read()) {
            // Playing goes on while the next part is simulated.
            const Time reach = std::max(clock->at(now), clock->at(now + std::chrono::seconds(2)));
            limit.until = std::max(limit.until, SimulationLimit::through(reach).until);
            limit.focus = &read == &m_clocks.front() ? clock->at(now) : limit.focus;
        }
    }
    return limit;
}

void WorldBuilder::build(const SimulationLimit& limit, bool isExtension) {
    // So that the next frame need not wait for them.
    static constexpr std::size_t changesDugAtOnce = 2000;
    CHECK(m_scenario);
    m_isExtending = isExtension;
    m_worker.replaceWaiting([this, limit, scenario = *m_scenario, take = m_take, lender = m_lender](
                                const Progress& progress) mutable -> Worker::Finish {
        const auto world = withinMemory([&] {
            return World::build(std::move(scenario), take, *lender, progress, limit)
                .and_then([&](const WorldPointer& made) {
                    return made->history()
                        .finalGround()
                        .digAhead(changesDugAtOnce, progress.part(1, 1))
                        .map([&] { return made; });
                });
        });
        *lender = world.value_or(*lender);
        return [this, world, isCancelled = !progress.report(1)] {
            if (!isCancelled && world)
                show(freedInBackground(*world));
            else if (!isCancelled)
                Q_EMIT failed(world.error().message);
        };
    });
}

void WorldBuilder::show(const WorldPointer& world) {
    m_world = world;
    if (const auto pausedAt = world->actors().pausedAt; pausedAt && isCurrent()) {
        SimulationLimit further = limitWith(500);
        further.until = std::max(further.until, *pausedAt + std::chrono::seconds(10));
        build(further, true);
    }
    Q_EMIT built();
}

} // namespace terrastage
