#pragma once

#include "core/basics/Result.h"
#include "core/basics/Time.h"

#include <span>
#include <vector>

namespace terrastage {

/// Where one frame's time went.
struct FrameRecord {
    Time scenarioTime{};
    double frameMs = 0; ///< Since the frame before.
    double roamMs = 0;
    double loopMs = 0;
    double pagesMs = 0; ///< Choosing, baking and uploading shading pages.
    double drawMs = 0;  ///< From uploading the mesh until the picture is finished.
    int triangles = 0;

    double lodMs() const { return roamMs + loopMs + pagesMs; }
};

struct FrameSummary {
    std::size_t frames = 0;
    double averageFps = 0;       ///< The frames over their total time.
    double lowOnePercentFps = 0; ///< From the mean of the slowest 1 %, their count rounded up.
    double maxMs = 0;

    // Means over the frames.
    double triangles = 0;
    double lodMs = 0;
    double drawMs = 0;
};

FrameSummary summariseFrames(std::span<const FrameRecord> frames);

/// A row a frame, with PresentMon's name for the frame time.
QByteArray frameLogCsv(std::span<const FrameRecord> frames);

} // namespace terrastage
