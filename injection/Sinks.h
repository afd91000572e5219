#pragma once

#include "injection/FrameSink.h"

#include <functional>
#include <memory>

namespace terrastage {

struct SinkOptions {
    /// Gets each frame that reached the emulated card's memory.
    std::function<void(const Picture&)> capture = {};
};

/// From an address such as `emulator`.
Result<std::shared_ptr<FrameSink>> makeSink(const QString& address,
                                            const SinkOptions& options = {});

} // namespace terrastage
