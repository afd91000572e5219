#pragma once

#include "core/stations/Station.h"
#include "core/world/Clock.h"

#include <future>

namespace terrastage {

/// A session with no window.
class HeadlessSession : public SessionHost {
public:
    /// The station may be null. Without `digs` it makes no worlds.
    HeadlessSession(Scenario scenario, Station* station,
                    std::function<void(const Remark&)> listener, bool digs = true);
    ~HeadlessSession() override { m_isEnding = true; }
    HeadlessSession(const HeadlessSession&) = delete;
    HeadlessSession& operator=(const HeadlessSession&) = delete;

    /// Lets the station serve it, and keeps its world up to date. Tells what Station::serve does.
    bool tick();
    /// Whether its scenario has changed since this was last asked.
    bool takeChanged() { return std::exchange(m_hasChanged, false); }

    const Scenario& scenario() const override { return m_scenario; }
    void receive(const Edit& edit, const Membership& membership) override;
    void record(const Edit& edit) override;
    WorldPointer world() const override { return m_world; }
    bool isWorldCurrent() const override { return !m_isWorldStale && !m_nextWorld.valid(); }
    void borrowFrom(const WorldPointer& world) override;
    ClockState clockState() const override;
    void setClockState(const ClockState& clockState) override;
    void tell(const Remark& remark) override { m_listener(remark); }

private:
    Edit apply(Edit edit);
    void dig();

    Scenario m_scenario;
    Station* m_station;
    std::function<void(const Remark&)> m_listener;
    bool m_digs;
    bool m_hasChanged = false;
    ClockAnchor m_clock;
    QString m_take = noTake;

    WorldPointer m_world;
    WorldPointer m_lender; ///< In place of the last world, once.
    bool m_isWorldStale = true;
    std::atomic<bool> m_isEnding = false;
    std::future<Result<WorldPointer>> m_nextWorld;
};

} // namespace terrastage
