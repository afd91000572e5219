#include "editor/files/ImportActions.h"

#include "core/files/PuffAtlas.h"
#include "core/files/models/ModelFiles.h"
#include "editor/files/Dialogs.h"
#include "editor/framework/FileQuestions.h"

namespace terrastage {
namespace {

void startModelImport(QWidget* /*parent*/, Editor& editor, const QString& path) {
    editor.import(Text::tr("Import a model"), [path](const Scenario& scenario, const Progress&) {
        return importModel(path, scenario);
    });
}

template <ShapeUse Use>
void startShapeImport(QWidget* parent, Editor& editor, const QString& path) {
    showShapeImportDialog(parent, editor, path, Use);
}

} // namespace

void addImportActions(QMenu& menu, Actions& actions, Editor& editor, QWidget& view) {
    const auto add = [&](const QString& id, const QString& title, const QString& filter,
                         void (*start)(QWidget*, Editor&, const QString&)) {
        const auto ask = [&editor, &view, title, filter, start] {
            if (const auto path = askForFile(view.window(), title, filter))
                start(view.window(), editor, *path);
        };
        actions.add(menu,
                    {id, title + "…", {}, ask, [&editor] { return !editor.document.isLocked(); }});
    };
    const QString tables = Text::tr("Tables (*.csv *.tsv *.txt *.xlsx *.ods)");
    add("importEvents", Text::tr("Events"), tables, showEventImportDialog);
    add("importActors", Text::tr("Actors and props"), tables, showActorImportDialog);
    add("importTracks", Text::tr("Timed tracks"),
        Text::tr("Tracks (*.csv *.tsv *.txt *.xlsx *.ods *.gpx *.kml)"), startTrackImport);
    add("importModel", Text::tr("Model"), Text::tr("Models (*.%1)").arg(modelEndings().join(" *.")),
        startModelImport);
    const QString shapes =
        Text::tr("Shapes and rasters (*.shp *.geojson *.json *.gpkg *.kml *.kmz *.gml *.fgb *.dxf "
                 "*.tab *.gdbtable *.tif *.tiff *.img *.zip *.gz)");
    add("importOsm", Text::tr("OpenStreetMap"),
        Text::tr("OpenStreetMap (*.osm *.osm.gz *.osm.bz2 *.pbf *.xml)"), showOsmDialog);
    add("importRegions", Text::tr("Regions or land cover"), shapes,
        startShapeImport<ShapeUse::Regions>);
    add("importLines", Text::tr("Roads, rivers or hedges"), shapes,
        startShapeImport<ShapeUse::Lines>);
    add("importBuildings", Text::tr("Buildings"), shapes, startShapeImport<ShapeUse::Buildings>);
    add("importCapture", Text::tr("DIS capture"), Text::tr("Captures (*.pcap *.pcapng *.cap)"),
        startCaptureImport);
    add("importMunitions", Text::tr("Munitions"), tables, showMunitionImportDialog);
    add("importDrape", Text::tr("Aerial picture"),
        Text::tr("Pictures (*.tif *.tiff *.jp2 *.jpg *.jpeg *.png *.zip *.gz)"), startDrapeImport);
    add("importPuffs", Text::tr("Puffs for cartoon smoke"),
        Text::tr("Pictures (*.png *.tif *.tiff)"),
        [](QWidget*, Editor& target, const QString& path) {
            target.import(Text::tr("Replace the puffs"), [path](const Scenario&, const Progress&) {
                return importPuffAtlas(path);
            });
        });
}

void startImport(QWidget* parent, Editor& editor, const QString& path, FileKind kind) {
    if (kind == FileKind::Capture)
        startCaptureImport(parent, editor, path);
    else if (editor.document.isLocked())
        editor.notices.warn(Text::tr("Switch to the Author workspace to import."));
    else if (kind == FileKind::Actors)
        showActorImportDialog(parent, editor, path);
    else if (kind == FileKind::Model)
        startModelImport(parent, editor, path);
    else if (kind == FileKind::Table)
        showEventImportDialog(parent, editor, path);
    else if (kind == FileKind::Osm)
        showOsmDialog(parent, editor, path);
    else
        showShapeImportDialog(parent, editor, path);
}

} // namespace terrastage
