#pragma once

#include "injection/FeedLog.h"
#include "injection/FrameSink.h"
#include "injection/StartLine.h"

#include <condition_variable>
#include <deque>
#include <map>
#include <thread>

namespace terrastage {

struct FeedSettings {
    FeedFormat format;
    std::optional<std::int64_t> frames = {}; ///< Without a count it runs until it is stopped.
    /// Gets every frame in order, on a thread of the feed's. An error ends the feed.
    std::function<Result<>(const FrameEntry&)> log = {};
    /// Shared by feeds that keep one clock. Whoever runs them stops all once one has failed.
    std::shared_ptr<StartLine> startLine = std::make_shared<StartLine>(1);
};

struct FeedCounters {
    std::int64_t sent = 0;
    std::int64_t repeated = 0; ///< Of those sent.
    std::int64_t dropped = 0;
    std::optional<DropReason> lastDrop;
    double seconds = 0;      ///< That those frames took.
    double latencyP99Ms = 0; ///< From pose to commit.
    double silentS = 0;      ///< Since a frame last got through.
    double worstErrorPx = 0;
    bool isWaitingForSink = false;

    std::int64_t frames() const { return sent + dropped; }
    double fps() const { return seconds > 0 ? static_cast<double>(sent) / seconds : 0; }
};

/// Pulls pictures from a source on one thread, and takes them to a sink on another, at a steady
/// rate. A frame that is not ready when it is due is dropped, and the reason is kept.
class Feed {
public:
    /// Runs on the drawing thread, once the sink is open.
    using SourceMaker = std::function<Result<std::unique_ptr<FrameSource>>()>;

    /// Starts at once.
    Feed(FeedSettings settings, SourceMaker makeSource, std::shared_ptr<FrameSink> sink);
    /// Waits until the sink is closed.
    ~Feed();
    Feed(const Feed&) = delete;
    Feed& operator=(const Feed&) = delete;

    FeedCounters counters() const;
    /// Null before the first.
    std::shared_ptr<const Picture> lastSent() const;
    /// Nothing while it runs; then how it ended.
    std::optional<Result<>> outcome(FeedClock::duration patience = {}) const;
    /// Does not wait: a transfer that hangs may take seconds to give up.
    void askToStop();

private:
    using Lock = std::unique_lock<std::mutex>;

    struct Cued {
        std::int64_t number = 0;
        FeedClock::time_point posed;
        FrameFacts facts;
        std::shared_ptr<const Picture> picture; ///< Null where there was no time to draw it.
    };

    Result<> run();
    Result<> drawFrames();
    Result<> sendFrames();
    /// Gives the frame if it is ready, and passes older ones' facts to their entries.
    std::optional<Cued> takeFromQueue(std::int64_t number);
    Result<> deliver(FrameEntry& entry, const Cued& frame);
    void count(FrameEntry entry);
    /// Counts as dropped the frames that a failed sink took, and never sent.
    void takeBackFramesInFlight();
    Result<> logFinished(bool isLast);
    FeedClock::time_point dueTime(std::int64_t number) const;
    bool isPastEnd(std::int64_t number) const { return m_end && number >= *m_end; }

    const FeedSettings m_settings;
    const SourceMaker m_makeSource;
    const std::shared_ptr<FrameSink> m_sink;
    std::stop_source m_stop;
    std::atomic<bool> m_isInSink = false;
    bool m_wasSent = false;
    std::function<Result<>()> m_closeSource = [] { return Result<>(); };
    std::deque<FrameEntry> m_unlogged; ///< Dropped ones that lack their facts, and those in flight.

    mutable std::mutex m_mutex;
    mutable std::condition_variable m_changed;
    std::optional<FeedClock::time_point> m_start;
    std::optional<std::int64_t> m_end;
    std::deque<Cued> m_queue;
    FeedCounters m_counters;
    std::map<int, std::int64_t> m_latencies; ///< Counts, by tenths of a millisecond.
    FeedClock::time_point m_lastSentAt = FeedClock::now();
    std::shared_ptr<const Picture> m_lastSent;
    std::optional<Result<>> m_outcome;
    std::thread m_thread;
};

} // namespace terrastage
