#pragma once

#include "injection/FrameSink.h"

#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>

namespace terrastage {

struct FeedSettings {
    PictureShape shape{256, 256, PixelFormat::Gray8};
    double rateHz = 45;
    std::optional<std::int64_t> frames = {}; ///< Without a count it runs until it is stopped.
    bool lockstep = false;                   ///< Waits for every frame, and sends it at once.
};

struct FeedCounters {
    std::int64_t sent = 0;
    std::int64_t dropped = 0;
    double seconds = 0; ///< That those frames took.

    std::int64_t frames() const { return sent + dropped; }
    double fps() const { return seconds > 0 ? static_cast<double>(sent) / seconds : 0; }
};

/// Pulls pictures from a source on one thread, and takes them to a sink on another, at a steady
/// rate. A frame that is not ready when it is due is dropped and counted.
class Feed {
public:
    using Clock = std::chrono::steady_clock;

    /// Fills the picture for a frame, which will be sent at about `due`.
    using Source =
        std::function<Result<>(std::int64_t frame, Clock::time_point due, Picture& picture)>;

    /// Runs on the drawing thread, where the source also ends; so a source may own a context.
    using SourceMaker = std::function<Result<Source>()>;

    /// Starts at once.
    Feed(const FeedSettings& settings, SourceMaker makeSource, std::shared_ptr<FrameSink> sink);
    ~Feed();
    Feed(const Feed&) = delete;
    Feed& operator=(const Feed&) = delete;

    FeedCounters counters() const;

    /// Nothing while it runs; then how it ended.
    std::optional<Result<>> outcome(Clock::duration patience = {}) const;

    /// Waits until the sink is closed.
    Result<> stop();

private:
    using Lock = std::unique_lock<std::mutex>;

    struct Drawn {
        std::int64_t frame = 0;
        Picture picture;
    };

    void run(const SourceMaker& makeSource);
    Result<> drawFrames(const Source& source);
    Result<> sendFrames();
    Clock::time_point dueTime(std::int64_t frame) const;
    bool isPastEnd(std::int64_t frame) const {
        return m_settings.frames && frame >= *m_settings.frames;
    }
    void askToStop();

    FeedSettings m_settings;
    std::shared_ptr<FrameSink> m_sink;
    Clock::time_point m_start;

    mutable std::mutex m_mutex;
    mutable std::condition_variable m_changed;
    std::deque<Drawn> m_queue;
    FeedCounters m_counters;
    bool m_isStopping = false;
    std::optional<Result<>> m_outcome;
    std::thread m_thread;
};

} // namespace terrastage
