#pragma once

#include "core/statistics/Run.h"
#include "injection/FeedLog.h"

#include <map>
#include <mutex>

namespace terrastage {

/// Joins what the feed's two threads know of each frame, for the charts. Safe on any thread.
class FeedRecorder {
public:
    struct Batch {
        Run sent;
        int dropped = 0;
    };

    void noteDrawn(std::int64_t number, const FrameRecord& record, const Run& made);
    void noteEnded(const FrameEntry& entry);
    /// What has ended since the last call.
    Batch take();

private:
    std::mutex m_mutex;
    std::map<std::int64_t, FrameRecord> m_drawn;
    Batch m_batch;
    int m_dropsSinceSent = 0;
};

} // namespace terrastage
