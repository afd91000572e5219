#pragma once

#include "injection/FrameSource.h"

#include <condition_variable>

namespace terrastage {

/// Gives several feeds one clock: each waits here until all are ready.
class StartLine {
public:
    explicit StartLine(int feeds) : m_awaited(feeds) {}

    /// Frame 0 is due `lead` after the last has come, or the longest lead that any asks for. A feed
    /// that is asked to stop waits no longer.
    FeedClock::time_point await(FeedClock::duration lead, const std::stop_token& stop) {
        std::unique_lock lock(m_mutex);
        m_lead = std::max(m_lead, lead);
        m_start = FeedClock::now() + m_lead;
        --m_awaited;
        m_changed.notify_all();
        m_changed.wait(lock, stop, [this] { return m_awaited <= 0; });
        return m_start;
    }

private:
    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    int m_awaited;
    FeedClock::duration m_lead{};
    FeedClock::time_point m_start;
};

} // namespace terrastage
