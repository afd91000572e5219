#pragma once

#include "injection/FrameSink.h"
#include "injection/device/SystemCalls.h"
#include "injection/picture/Pixels.h"

#include <memory>

namespace terrastage {

/// A V4L2 output device, by memory-mapped streaming. Where the driver insists on another size or
/// format, the picture is placed in it and converted.
std::unique_ptr<FrameSink> makeV4l2Sink(std::shared_ptr<SystemCalls> calls, const QString& path,
                                        Placement placement);

/// The device's own name, if it is an output that can be streamed to.
Result<QString> probeV4l2Output(const std::shared_ptr<SystemCalls>& calls, const QString& path);

} // namespace terrastage
