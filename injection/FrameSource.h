#pragma once

#include "core/basics/Picture.h"
#include "core/basics/Result.h"
#include "core/basics/Time.h"

#include <array>
#include <functional>
#include <optional>
#include <stop_token>

namespace terrastage {

using FeedClock = std::chrono::steady_clock;

struct FrameRequest {
    std::int64_t number = 0;
    FeedClock::time_point due; ///< When it will be sent.
    std::stop_token stop;      ///< For a source that waits.
    double periodMs = 0;
    bool isLogged = false;
};

/// What a frame shows, and what it cost.
struct FrameFacts {
    /// In pixels from the top left corner.
    struct Sighted {
        std::string id;
        double x = 0;
        double y = 0;
    };
    Time time{};
    std::array<double, 7> pose{}; ///< x, y, z, yaw, pitch, roll and fov.
    double drawMs = 0;
    double readMs = 0;     ///< Reading the picture back, converting it and adding effects.
    bool isRepeat = false; ///< Nothing in the scene has changed since the last frame.
    double errorPx = 0;    ///< That the ground was drawn to; 0 for a picture with none.
    std::vector<Sighted> actors = {}; ///< Only for a feed with a log.
    std::function<Result<>()> whenSent =
        {}; ///< Called in the frames' order, on the sending thread.
};

/// Makes a feed's pictures. It is made, used and ended on one thread, so it may own a context.
class FrameSource {
public:
    virtual ~FrameSource() = default;

    /// Compiles shaders and fills caches, which would otherwise cost the first frames.
    virtual Result<> warmUp(Picture& picture) = 0;
    /// Decides what a frame shows, even one that there is no time to draw. None ends the feed.
    virtual Result<std::optional<FrameFacts>> cue(const FrameRequest& request) = 0;
    /// Draws the frame last cued, and adds to its facts.
    virtual Result<> draw(Picture& picture, FrameFacts& facts) = 0;
    /// What to call after the last `whenSent`. It outlives the source.
    virtual std::function<Result<>()> closer() const {
        return [] { return Result<>(); };
    }
};

} // namespace terrastage
