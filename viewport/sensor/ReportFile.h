#pragma once

#include "core/files/report/Report.h"
#include "viewport/renderer/DrawSettings.h"

namespace terrastage {

/// A view for a report.
struct ReportShot {
    Bookmark bookmark;
    std::shared_ptr<const Raster<Texel>> tint = {};
};

/// The bookmarks of the plan and of the world's take, between the report's times and in order.
std::vector<ReportShot> bookmarkedShots(const Report& report, const World& world);

/// Draws the shots into the report, and writes it. Not for a thread that draws a window.
Result<> writeReport(const QString& path, Report report, const World& world,
                     const std::vector<ReportShot>& shots, const DrawSettings& settings,
                     const Progress& progress);

} // namespace terrastage
