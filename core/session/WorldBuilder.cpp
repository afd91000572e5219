#include "core/session/WorldBuilder.h"

#include "core/session/Disposal.h"

namespace terrastage {

namespace {

Uid identityOf(const Take* take) {
    return take ? take->identity() : 0;
}

} // namespace

WorldBuilder::WorldBuilder() {
    connect(&m_worker, &Worker::progressed, this, &WorldBuilder::progressed);
    m_pause.setSingleShot(true);
    m_pause.setInterval(250);
    connect(&m_pause, &QTimer::timeout, this, &WorldBuilder::start);
}

void WorldBuilder::reset(const WorldPointer& world) {
    m_pause.stop();
    m_worker.abandon();
    m_view = world->view();
    borrowFrom(m_world = world);
}

void WorldBuilder::borrowFrom(const WorldPointer& world) {
    m_lender = std::make_shared<WorldPointer>(world);
    m_recent.clear();
}

Time WorldBuilder::present() const {
    Time time{};
    for (const auto& read : m_clocks)
        if (const auto clock = read())
            time = clock->at(std::chrono::steady_clock::now());
    return time;
}

void WorldBuilder::request(const TakeView& view) {
    const Uid take = identityOf(view.takeOrNull());
    const bool isSwitch = m_view && identityOf(m_view->takeOrNull()) != take;
    m_view = view;
    std::erase_if(m_recent, [&](const WorldPointer& world) {
        return world->take() && std::ranges::count(view.stored.takes, world->take()->identity(),
                                                   &Take::identity) == 0;
    });
    const auto recent = std::ranges::find(
        m_recent, take, [](const WorldPointer& world) { return identityOf(world->take()); });
    const WorldPointer known = isSwitch && recent != m_recent.end() ? *recent : nullptr;
    if (isSwitch)
        m_worker.cancel();
    if (known)
        m_lender = std::make_shared<WorldPointer>(known);
    start();
    if (known)
        show(known);
}

void WorldBuilder::requestLater(const TakeView& view) {
    m_view = view;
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
    CHECK(m_view);
    m_isExtending = isExtension;
    m_worker.replaceWaiting([this, limit, view = *m_view, lender = m_lender](
                                const Progress& progress) mutable -> Worker::Finish {
        const auto world = withinMemory([&] {
            return World::build(std::move(view), *lender, progress, limit)
                .and_then([&](const WorldPointer& made) {
                    return made->history()
                        .finalGround()
                        .digAhead(changesDugAtOnce, progress.part(1, 1))
                        .map([&] { return made; });
                });
        });
        *lender = world.value_or(*lender);
        return [this, world, isCancelled = !progress.report(1)] {
            if (isCancelled)
                return;
            if (!world)
                Q_EMIT failed(world.error().message);
            else if (identityOf((*world)->take()) == identityOf(m_view->takeOrNull()))
                show(freedInBackground(*world));
        };
    });
}

void WorldBuilder::show(WorldPointer world) {
    constexpr std::size_t maxRecent = 6;
    std::erase_if(m_recent, [&](const WorldPointer& other) {
        return identityOf(other->take()) == identityOf(world->take());
    });
    if (m_recent.size() == maxRecent)
        m_recent.erase(m_recent.begin());
    m_recent.push_back(world);
    m_world = std::move(world);
    if (const auto pausedAt = m_world->actors().pausedAt; pausedAt && isCurrent()) {
        SimulationLimit further = limitWith(500);
        further.until = std::max(further.until, *pausedAt + std::chrono::seconds(10));
        build(further, true);
    }
    Q_EMIT built();
}

} // namespace terrastage
