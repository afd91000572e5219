#pragma once

#include "injection/FrameSink.h"

#include <memory>

namespace terrastage {

// These encode with the `ffmpeg` program.

/// Fails unless the path names a kind of video that can be written.
Result<> checkVideoPath(const QString& path);

/// A lossless .mkv, H.264 in an .mp4, or for `NAME.bmp` the files NAME000000.bmp and on. A video is
/// written as NAME.partial.mkv, and gets its name once it is whole.
std::unique_ptr<FrameSink> makeVideoSink(const QString& path);

/// H.264 in an MPEG transport stream, which a player can open with no session description.
Result<std::unique_ptr<FrameSink>> makeRtpSink(const QString& url);

/// Whether a sink of this path writes a numbered picture for each frame, and where.
bool namesStills(const QString& path);
QString pathOfStill(const QString& path, std::int64_t frame);

} // namespace terrastage
