#pragma once

#include "core/session/Worker.h"
#include "core/world/Clock.h"
#include "core/world/World.h"

#include <QTimer>

namespace terrastage {

/// Keeps a world following a scenario, in the background. Actors are first simulated a little past
/// the clocks, and then to the end.
class WorldBuilder : public QObject {
    Q_OBJECT
public:
    WorldBuilder();

    /// Null until the first is built.
    const WorldPointer& world() const { return m_world; }
    bool isCurrent() const { return !m_worker.isBusy() && !m_pause.isActive(); }

    /// The first is the playhead. One that gives nothing is not in use for now.
    void watchClock(std::function<std::optional<ClockAnchor>()> clock) {
        m_clocks.push_back(std::move(clock));
    }

    /// Drops all work, and takes this world. Call `announce` next.
    void reset(const WorldPointer& world);
    void announce() { show(m_world); }
    /// A take that has been built lately shows at once, as it then was.
    void request(const TakeView& view);
    /// Waits until no request has come for a moment.
    void requestLater(const TakeView& view);
    bool isWaiting() const { return m_pause.isActive(); }
    /// Later worlds use this one's caches or, with null, empty ones.
    void borrowFrom(const WorldPointer& world);
    /// Of the last clock that is in use: the one that trainees see.
    Time present() const;
    /// The last that was built for each take lately, and for the plan.
    std::vector<WorldPointer> recentWorlds() const { return m_recent; }
    void poll() { m_worker.poll(); }

Q_SIGNALS:
    void built();
    void failed(const QString& message);
    void progressed(int percent);

private:
    void start();
    SimulationLimit limitWith(double spareMs) const;
    void build(const SimulationLimit& limit, bool isExtension);
    void show(WorldPointer world);

    std::optional<TakeView> m_view;
    std::vector<WorldPointer> m_recent; ///< The latest last.
    std::vector<std::function<std::optional<ClockAnchor>()>> m_clocks;
    bool m_isExtending = false; ///< The worker's latest job only simulates further.
    WorldPointer m_world;
    /// The last world that the worker made, which lends the most to its next. Only jobs touch it.
    std::shared_ptr<WorldPointer> m_lender = std::make_shared<WorldPointer>();
    QTimer m_pause;
    Worker m_worker;
};

} // namespace terrastage
