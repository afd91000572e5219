#pragma once

#include "injection/FrameSink.h"

#include <memory>

namespace terrastage {

/// Fails unless the path names a kind of video that can be written.
Result<> checkVideoPath(const QString& path);

/// Encodes with the `ffmpeg` program: a lossless .mkv, or H.264 in an .mp4. Use it on one thread.
std::unique_ptr<FrameSink> makeVideoSink(const QString& path);

} // namespace terrastage
