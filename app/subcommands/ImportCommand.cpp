#include "app/Commands.h"
#include "app/Console.h"
#include "app/SharedOptions.h"
#include "core/files/Captures.h"
#include "core/files/FeatureFiles.h"
#include "core/files/ImportReport.h"
#include "core/files/PuffAtlas.h"
#include "core/files/RasterOverlays.h"
#include "core/files/models/ModelFiles.h"
#include "core/files/osm/OsmImport.h"
#include "core/files/tables/ActorTable.h"
#include "core/files/tables/EventTable.h"
#include "core/files/tables/MunitionTable.h"
#include "core/files/tables/TrackTable.h"
#include "core/scenario/WoodGrowing.h"
#include "core/session/SessionFile.h"

namespace terrastage {
namespace {

class ImportCommand : public Command {
public:
    QString name() const override { return "import"; }
    QString summary() const override {
        return Text::tr(
            "Add events, regions, actors or other data to a scenario: all of them, or none");
    }

    void declare(const Arguments& arguments) override {
        arguments.text("scenario", "FILE", m_path, Text::tr("The scenario to add to")).required();
        const Arguments what = arguments.oneOf(Text::tr("What to import"));
        what.text("--events", "FILE", m_eventFile, Text::tr("A table: CSV, TSV, XLSX or ODS"));
        const auto regions = what.text("--regions", "FILE", m_regionFile,
                                       Text::tr("Polygons, lines or a class raster"));
        const auto osm = what.text("--osm", "FILE", m_osmFile,
                                   Text::tr("OpenStreetMap: .osm, .osm.gz, .osm.bz2 or .osm.pbf"));
        what.text("--lines", "FILE", m_lineFile,
                  Text::tr("Roads, rivers or hedges, which stay lines"));
        what.text("--buildings", "FILE", m_buildingFile, Text::tr("Polygons, as buildings"));
        what.flag("--woods", m_growsWoods, Text::tr("Make woods wherever plain soil suits them"));
        what.text("--actors", "FILE", m_actorFile, Text::tr("A table of actors and props"));
        what.text("--tracks", "FILE", m_trackFile, Text::tr("Timed tracks: a table, GPX or KML"));
        what.text("--model", "FILE", m_modelFile, Text::tr("A glTF or OBJ model, as a new kind"));
        const auto capture = what.text("--dis", "CAPTURE.pcap", m_captureFile,
                                       Text::tr("DIS traffic, as a new take"));
        what.text("--munitions", "FILE", m_munitionFile,
                  Text::tr("A table of what DIS detonations dig"));
        what.text("--drape", "FILE", m_drapeFile, Text::tr("An aerial or satellite picture"));
        what.text("--puffs", "FILE.png", m_puffFile,
                  Text::tr("Four puffs for cartoon smoke, two by two"));

        arguments
            .number("--dis-exercise", "N", m_exercise, 0, 255,
                    Text::tr("Where the capture has several"))
            .needs(capture);
        arguments.flag("--restore", m_restores, Text::tr("Bring back what you have deleted"))
            .needs(osm);
        arguments.text(
            "--kind", "KIND", m_kind,
            Text::tr("Of lines that have no field kind (road), or of tracks that name none"));
        declareTimeReading(arguments, m_times);
        declareTableOptions(arguments, m_table);
        arguments.text(
            "--crs", "CODE", m_regions.crs,
            Text::tr("For vectors or a picture with no coordinate system, or a wrong one"));
        arguments
            .add("--layer", "NAME", Text::tr("Where a file or an archive has several"),
                 [this](const QString& name) {
                     m_regions.layers.append(name);
                     return Result<>();
                 })
            .repeated();
        arguments
            .number("--band", "N", m_regions.band, 1, 65'535,
                    Text::tr("The raster's band of classes (1)"))
            .needs(regions);
        arguments
            .text("--field", "NAME", m_regions.field,
                  Text::tr("The field that names the material (material)"))
            .needs(regions);
        const auto map =
            arguments
                .add("--map", "VALUE=MATERIAL",
                     Text::tr("For --regions, other values stay unpainted. For --osm, VALUE is a "
                              "tag such as landuse=farmland"),
                     [this](const QString& text) -> Result<> {
                         m_regions.materialOfValue[text.section('=', 0, -2).trimmed()] =
                             text.section('=', -1);
                         return text.contains('=')
                                    ? Result<>()
                                    : fail(Text::tr("\"%1\" is not VALUE=MATERIAL.").arg(text));
                     })
                .repeated();
        arguments
            .text("--material", "M", m_regions.material, Text::tr("One material for everything"))
            .needs(regions)
            .excludes(map);
        arguments.number("--width", "M", m_regions.widthM, 0.01, 10'000.0,
                         Text::tr("Of lines that have no field width_m"));
    }

    Result<> run() override {
        if (!m_regions.materialOfValue.empty() && m_regionFile.isEmpty() && m_osmFile.isEmpty())
            return fail(Text::tr("--map goes with --regions or --osm."));
        if (!m_kind.isEmpty() && m_lineFile.isEmpty() && m_trackFile.isEmpty())
            return fail(Text::tr("--kind goes with --lines or --tracks."));
        if (!m_kind.isEmpty() && !m_lineFile.isEmpty() && !lineKindNames().contains(m_kind))
            return fail(
                Text::tr("\"%1\" is not one of: %2.").arg(m_kind, lineKindNames().join(", ")));
        if (m_regions.widthM && m_regionFile.isEmpty() && m_lineFile.isEmpty())
            return fail(Text::tr("--width goes with --regions or --lines."));
        if (std::ranges::any_of(std::array{m_regionFile, m_drapeFile, m_lineFile, m_buildingFile},
                                [this](const QString& file) { return isSameFile(file, m_path); }))
            return fail(Text::tr("%1 cannot be imported into itself.").arg(m_path));
        const auto import = [this](Session& session) -> Result<> {
            auto edit = readEdit(session.scenario());
            RETURN_IF_FAILED(edit);
            if (m_report.isEmpty())
                m_report = describeImport(*edit, session.scenario());
            RETURN_IF_FAILED(session.tryApply(name(), std::move(*edit)));
            stopOnlyInOrder(); // so that the exit status tells whether the file has changed
            return consoleProgress(Text::tr("Saving")).report(0);
        };
        RETURN_IF_FAILED(editScenarioFile(m_path, import,
                                          consoleProgress(Text::tr("Waiting for another program")),
                                          consoleProgress(Text::tr("Simulating"))));
        return printResult(Text::tr("Imported into %1. %2").arg(m_path, m_report));
    }

private:
    Result<Edit> readEdit(const Scenario& scenario) {
        if (!m_captureFile.isEmpty())
            return importCapture(m_captureFile, scenario, m_exercise,
                                 consoleProgress(Text::tr("Reading")))
                .map([this](CaptureImport import) {
                    m_report = import.report;
                    return std::move(import.edit);
                });
        if (!m_munitionFile.isEmpty())
            return importTable(tableOfMunitions(), m_munitionFile, scenario, m_times, m_table);
        if (!m_eventFile.isEmpty())
            return importTable(tableOfEvents(), m_eventFile, scenario, m_times, m_table);
        if (!m_osmFile.isEmpty())
            return readOsmEdit(scenario);
        if (m_growsWoods)
            return growWoods(scenario);
        m_regions.encoding = m_table.encoding;
        if (!m_lineFile.isEmpty())
            return importLines(
                m_lineFile, scenario, m_regions,
                static_cast<LineKind>(std::max<qsizetype>(0, lineKindNames().indexOf(m_kind))));
        if (!m_buildingFile.isEmpty())
            return importBuildings(m_buildingFile, scenario, m_regions);
        if (!m_regionFile.isEmpty())
            return importRegions(m_regionFile, scenario, m_regions);
        if (!m_actorFile.isEmpty())
            return importTable(tableOfActors(), m_actorFile, scenario, m_times, m_table);
        if (!m_trackFile.isEmpty())
            return importTracks(m_trackFile, scenario, m_kind, m_times, m_table);
        if (!m_modelFile.isEmpty())
            return importModel(m_modelFile, scenario);
        if (!m_puffFile.isEmpty())
            return importPuffAtlas(m_puffFile);
        return importDrape(m_drapeFile, scenario, {m_regions.crs, m_regions.layers.value(0)},
                           consoleProgress(Text::tr("Draping")));
    }

    Result<Edit> readOsmEdit(const Scenario& scenario) {
        return landUsesWith(scenario, m_regions.materialOfValue)
            .and_then([&](const std::vector<LandUse>& table) {
                return importOsm(m_osmFile, scenario, {table, m_restores},
                                 consoleProgress(Text::tr("Reading")));
            })
            .map([this](OsmImport import) {
                m_report = import.report();
                return std::move(import.edit);
            });
    }

    QString m_path;
    QString m_eventFile;
    QString m_osmFile;
    bool m_restores = false;
    QString m_lineFile;
    QString m_buildingFile;
    QString m_trackFile;
    QString m_kind;
    bool m_growsWoods = false;
    QString m_regionFile;
    QString m_drapeFile;
    QString m_puffFile;
    QString m_actorFile;
    QString m_modelFile;
    QString m_captureFile;
    QString m_munitionFile;
    std::optional<int> m_exercise;
    QString m_report;
    TimeReading m_times;
    TableOptions m_table;
    RegionImportOptions m_regions;
};

} // namespace

std::unique_ptr<Command> makeImportCommand() {
    return std::make_unique<ImportCommand>();
}

} // namespace terrastage
