#pragma once

#include "core/basics/Picture.h"
#include "core/basics/Result.h"

namespace terrastage {

struct FeedFormat {
    PictureShape shape{256, 256, PixelFormat::Gray8};
    double rateHz = 45;
    bool lockstep = false; ///< Waits for every frame, and sends it at once.
};

/// Where a feed's pictures go. All calls come from one thread.
class FrameSink {
public:
    virtual ~FrameSink() = default;

    /// A failure leaves the device as it was found.
    virtual Result<> open(const FeedFormat& format) = 0;
    /// Whole, or not at all.
    virtual Result<> send(const Picture& picture) = 0;
    /// How many of the frames that it last took have yet to reach the output. After a failure, they
    /// never will.
    virtual std::size_t framesInFlight() const { return 0; }
    /// A frame was dropped. A link repeats its last picture by itself, but a recording must.
    virtual Result<> skip() { return {}; }
    /// Follows every open that succeeded, and leaves the device as it was found. A feed that has
    /// failed replaces no file.
    virtual Result<> close(bool hasFailed) = 0;
};

} // namespace terrastage
