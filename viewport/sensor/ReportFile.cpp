#include "viewport/sensor/ReportFile.h"

#include "core/files/PictureFiles.h"
#include "core/files/SafeWrite.h"
#include "viewport/renderer/OffscreenRenderer.h"

namespace terrastage {

std::vector<ReportShot> bookmarkedShots(const Report& report, const World& world) {
    std::vector<Bookmark> bookmarks = world.scenario().bookmarks;
    if (world.take())
        std::ranges::copy(world.take()->bookmarks, std::back_inserter(bookmarks));
    std::ranges::stable_sort(bookmarks, {}, &Bookmark::time);
    std::vector<ReportShot> shots;
    for (const Bookmark& bookmark : bookmarks)
        if (bookmark.time >= report.before && bookmark.time <= report.after)
            shots.push_back({bookmark});
    return shots;
}

Result<> writeReport(const QString& path, Report report, const World& world,
                     const std::vector<ReportShot>& shots, const DrawSettings& settings,
                     const Progress& progress) {
    const auto offscreen = shots.empty() ? nullptr : OffscreenRenderer::open();
    RETURN_IF_FAILED(offscreen);
    Picture picture({960, 540});
    for (double done = 0; const auto& [bookmark, tint] : shots) {
        RETURN_IF_FAILED(progress.report(0.8 * done++ / static_cast<double>(shots.size())));
        const auto png =
            (*offscreen)
                ->shoot(picture, world.at(bookmark.time), bookmark.camera, settings, {.tint = tint})
                .and_then([&] { return pngOf(picture); });
        RETURN_IF_FAILED(png);
        report.figures.push_back(
            {Text::tr("%1: %2").arg(formatClock(bookmark.time), bookmark.note), *png});
    }
    return reportAsHtml(report, world, progress.part(0.8, 1)).and_then([&](const QByteArray& html) {
        return writeFile(path, html);
    });
}

} // namespace terrastage
