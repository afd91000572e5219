#include "editor/files/ExportActions.h"

#include "core/files/Exports.h"
#include "core/files/PictureFiles.h"
#include "core/files/RegionFiles.h"
#include "core/files/SafeWrite.h"
#include "core/files/tables/EventTable.h"
#include "core/mesh/FullMesh.h"
#include "core/mesh/Mesher.h"
#include "editor/files/Dialogs.h"
#include "editor/framework/FileQuestions.h"
#include "viewport/renderer/OffscreenRenderer.h"
#include "viewport/sensor/ReportFile.h"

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

/// With the view before and after, and the bookmarks between. At time 0 it is of the whole take.
Writer reportWriter(const Editor& editor, const Debrief& debrief, const Comparing& comparing) {
    const Debrief::Questions& questions = debrief.questions();
    const Report asked{editor.storage.title(), questions.before, editor.transport.time(),
                       questions.line, questions.spot};
    return [asked, heatMap = debrief.earthMoved.heatMap(), makeOther = comparing.otherWorldMaker()](
               const Moment& now, const QString& path, const Progress& progress) -> Result<> {
        const auto other = makeOther(progress.part(0, 0));
        RETURN_IF_FAILED(other);
        Report report = asked;
        report.against = *other;
        if (report.after == Time::zero())
            report.after = now.world->endOfRecord();
        const Camera& camera = now.view.camera;
        std::vector<ReportShot> shots{{{report.before, camera, Text::tr("Before")}},
                                      {{report.after, camera, Text::tr("After")}}};
        if (heatMap)
            shots.push_back(
                {{report.after, camera, Text::tr("Cut in red, and fill in blue")}, heatMap});
        std::ranges::copy(bookmarkedShots(report, *now.world), std::back_inserter(shots));
        return writeReport(path, report, *now.world, shots, now.settings, progress);
    };
}

Result<> writeView(const Moment& moment, const QString& path, const Progress& /*progress*/) {
    Picture picture({moment.view.width, moment.view.height});
    return OffscreenRenderer::open()
        .and_then([&](const auto& offscreen) {
            return offscreen->shoot(picture, moment.world->at(moment.time), moment.view.camera,
                                    moment.settings);
        })
        .and_then([&] { return writePicture(path, picture); });
}

Result<> writeMesh(const Moment& moment, const QString& path, const Progress& /*progress*/) {
    const MeshSettings& settings = moment.settings.mesh;
    if (settings.mode == MeshMode::Full)
        RETURN_IF_FAILED(checkFullMeshFits(moment.world->history().finalGround()));
    Mesher mesher;
    mesher.update(moment.world->history().groundAt(moment.time), moment.view, settings);
    return writeFile(path, meshAsObj(mesher.mesh()));
}

} // namespace

void addExportActions(QMenu& menu, Actions& actions, Editor& editor, const Debrief& debrief,
                      const Comparing& comparing, SceneView& view) {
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
    const auto report = [&editor, &debrief, &comparing, start] {
        const Time until = editor.transport.time();
        QString ending = editor.document.take() ? ", " + editor.document.takeName() : QString();
        start(until > Time::zero()
                  ? Text::tr("Report up to the playhead, at %1").arg(formatClock(until))
                  : Text::tr("Report"),
              Text::tr("HTML (*.html)"), ending.replace('/', ' ') + ".html",
              reportWriter(editor, debrief, comparing));
    };
    actions.add(menu, {"report", Text::tr("Report…"), {}, report});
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
    add("exportGraph", Text::tr("Graph of the events, as JSON"), Text::tr("JSON (*.json)"), ".json",
        [](const Moment& now, const QString& path, const Progress&) {
            return writeFile(path, graphAsJson(*now.world));
        });
    for (auto [part, end] = editor.menuParts.equal_range(Menu::Export); part != end; ++part)
        part->second(menu, actions, editor);
}

} // namespace terrastage
