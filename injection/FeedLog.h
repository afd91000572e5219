#pragma once

#include "injection/FrameSource.h"

#include <QFile>

namespace terrastage {

enum class DropReason {
    SlowDrawing,
    SlowSink,
    LateWaking, ///< The system did not run the sender in time.
    Failure,    ///< Of the transfer, which ends the feed.
};

/// For people.
QString describe(DropReason reason);

/// What became of one frame.
struct FrameEntry {
    std::int64_t number = 0;
    std::optional<FrameFacts> facts = {}; ///< None if the feed ended before it was cued.
    std::optional<DropReason> dropped = {};
    double transferMs = 0;
    double intervalMs = 0; ///< Since the frame sent before it.
    double latencyMs = 0;  ///< From its pose to its commit.
};

/// A CSV file that gets a row as each frame ends, so that a crash keeps what came before.
class FeedLog {
public:
    explicit FeedLog(const QString& path) : m_file(path) {}

    /// The first row replaces any old file.
    Result<> append(const FrameEntry& entry);

private:
    QFile m_file;
};

} // namespace terrastage
