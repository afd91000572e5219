#pragma once

#include "core/session/Session.h"

namespace terrastage {

/// A session with no window and no event loop.
class HeadlessSession final : public Session {
public:
    explicit HeadlessSession(Scenario scenario, bool buildsWorlds = false);

    /// Takes in a world that has been built. Call it many times a second.
    void poll() { builder().poll(); }

private:
    ClockAnchor clock() const override { return m_clock; }
    void setClock(Time time, double speed) override {
        m_clock = {time, std::chrono::steady_clock::now(), speed};
    }

    ClockAnchor m_clock;
};

} // namespace terrastage
