#pragma once

#include "core/basics/Picture.h"
#include "core/basics/Result.h"

namespace terrastage {

/// Where a feed's pictures go. A feed calls it from one thread at a time.
class FrameSink {
public:
    virtual ~FrameSink() = default;

    virtual Result<> open(const PictureShape& shape, double rateHz) = 0;

    /// Whole, or not at all.
    virtual Result<> send(const Picture& picture) = 0;

    /// Follows every open that succeeded, and leaves the device as it was found.
    virtual Result<> close() = 0;
};

} // namespace terrastage
