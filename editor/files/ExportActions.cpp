#include "editor/files/ExportActions.h"

#include "core/files/Exports.h"
#include "core/files/PictureFiles.h"
#include "core/files/RegionFiles.h"
#include "core/files/Report.h"
#include "core/files/SafeWrite.h"
#include "core/files/tables/EventTable.h"
#include "core/mesh/FullMesh.h"
#include "core/mesh/Mesher.h"
#include "editor/document/TakeEditing.h"
#include "editor/files/Dialogs.h"
#include "editor/framework/FileQuestions.h"
#include "viewport/renderer/OffscreenRenderer.h"

#include <QBuffer>

namespace terrastage {
namespace {

/// What an export shows: all as it was when the user asked.
struct Moment {
    const World* world;
    Time time;
    View view;
    DrawSettings settings;
};

using Writer = std::function<Result<>(const Moment&, const QString& path, const Progress&)>;

Result<Picture> shoot(OffscreenRenderer& offscreen, const Moment& moment, const Aids& aids = {}) {
    Picture picture({moment.view.width, moment.view.height});
    return offscreen
        .shoot(picture, moment.world->at(moment.time), moment.view.camera, moment.settings, aids)
        .map([&] { return picture; });
}

QByteArray asPng(const Picture& picture) {
    QBuffer file;
    QImage(picture.pixels.data(), picture.shape.width, picture.shape.height,
           static_cast<qsizetype>(picture.shape.rowBytes()), QImage::Format_RGB888)
        .save(&file, "PNG");
    return file.data();
}

/// With the view before and after, and the bookmarks between.
Writer reportWriter(const Editor& editor, const Debrief& debrief) {
    const Camera camera = editor.navigator.camera();
    const Debrief::Questions& questions = debrief.questions();
    const Report bare{editor.storage.title(), questions.before, editor.transport.time(),
                      questions.line, questions.spot};
    std::vector<Bookmark> shots{{bare.before, camera, Text::tr("Before")},
                                {bare.after, camera, Text::tr("After")}};
    const auto& heatMap = debrief.heatMap();
    if (heatMap)
        shots.push_back({bare.after, camera, Text::tr("Cut in red, and fill in blue")});
    for (const ListedBookmark& listed : listBookmarks(editor.document))
        if (listed.bookmark.time >= bare.before && listed.bookmark.time <= bare.after)
            shots.push_back(listed.bookmark);

    return [bare, shots, heatMap](const Moment& now, const QString& path,
                                  const Progress& progress) -> Result<> {
        const auto offscreen = OffscreenRenderer::open();
        RETURN_IF_FAILED(offscreen);
        Report report = bare;
        for (double done = 0; const Bookmark& shot : shots) {
            RETURN_IF_FAILED(progress.report(0.8 * done++ / static_cast<double>(shots.size())));
            const auto picture =
                shoot(**offscreen, {now.world, shot.time, {shot.camera, 960, 540}, now.settings},
                      {.tint = report.figures.size() == 2 ? heatMap : nullptr});
            RETURN_IF_FAILED(picture);
            report.figures.push_back(
                {Text::tr("%1: %2").arg(formatClock(shot.time), shot.note), asPng(*picture)});
        }
        return reportAsHtml(report, *now.world, progress.part(0.8, 1))
            .and_then([&](const QByteArray& html) { return writeFile(path, html); });
    };
}

Result<> writeView(const Moment& moment, const QString& path, const Progress& /*progress*/) {
    return OffscreenRenderer::open()
        .and_then([&](const auto& offscreen) { return shoot(*offscreen, moment); })
        .and_then([&](const Picture& picture) { return writePicture(path, picture); });
}

Result<> writeMesh(const Moment& moment, const QString& path, const Progress& /*progress*/) {
    const MeshSettings& settings = moment.settings.mesh;
    if (settings.mode == MeshMode::Full)
        RETURN_IF_FAILED(checkFullMeshFits(moment.world->scenario().lattice()));
    Mesher mesher;
    mesher.update(moment.world->history().groundAt(moment.time), moment.view, settings);
    return writeFile(path, meshAsObj(mesher.mesh()));
}

} // namespace

void addExportActions(QMenu& menu, Actions& actions, Editor& editor, const Debrief& debrief,
                      SceneView& view) {
    const auto start = [&editor, &view](const QString& title, const QString& filter,
                                        const QString& ending, const Writer& write) {
        const auto path =
            askWhereToSave(view.window(), title, filter, editor.storage.title() + ending);
        if (!path)
            return;
        editor.writeInBackground(
            *path, [write, file = *path, time = editor.transport.time(), seen = view.view(),
                    settings = editor.display.settings().drawing](const World& world,
                                                                  const Progress& progress) {
                return write({&world, time, seen, settings}, file, progress);
            });
    };
    const auto add = [&](const QString& id, const QString& title, const QString& filter,
                         const QString& ending, const Writer& write) {
        actions.add(menu, {id, title + "…", {}, [=] { start(title, filter, ending, write); }});
    };
    add("exportPicture", Text::tr("Picture of the view"), Text::tr("Pictures (*.png *.bmp)"),
        ".png", &writeView);
    actions.add(menu,
                {"clip", Text::tr("Clip…"), {}, [&] { showClipDialog(view.window(), editor); }});
    actions.add(menu, {"report", Text::tr("Report…"), {}, [&editor, &debrief, start] {
                           start(Text::tr("Report"), Text::tr("HTML (*.html)"), ".html",
                                 reportWriter(editor, debrief));
                       }});
    menu.addSeparator();
    add("exportEvents", Text::tr("Events"), Text::tr("CSV (*.csv)"), ".csv",
        [](const Moment& now, const QString& path, const Progress&) {
            return writeFile(path, eventsAsCsv(now.world->scenario().eventsIn(now.world->take())));
        });
    add("exportRegions", Text::tr("Regions"),
        Text::tr("Vector files (*.geojson *.shp *.gpkg *.kml)"), ".geojson",
        [](const Moment& now, const QString& path, const Progress&) {
            return exportRegions(path, now.world->scenario());
        });
    add("exportDem", Text::tr("Ground at the playhead"), Text::tr("GeoTIFF (*.tif)"), ".tif",
        [](const Moment& now, const QString& path, const Progress& progress) {
            return exportDem(path, *now.world, now.time, {}, progress);
        });
    add("exportMesh", Text::tr("Mesh of the view"), Text::tr("Wavefront OBJ (*.obj)"), ".obj",
        &writeMesh);
    add("exportGraph", Text::tr("Graph of the events"), Text::tr("JSON (*.json)"), ".json",
        [](const Moment& now, const QString& path, const Progress&) {
            return writeFile(path, graphAsJson(*now.world));
        });
}

} // namespace terrastage
