#include "app/Commands.h"
#include "app/Console.h"
#include "app/SharedOptions.h"
#include "core/files/Exports.h"
#include "core/files/RegionFiles.h"
#include "core/files/SafeWrite.h"
#include "core/files/tables/Columns.h"
#include "core/files/tables/EventTable.h"
#include "core/files/tables/MunitionTable.h"
#include "core/mesh/FullMesh.h"
#include "core/mesh/Mesher.h"
#include "core/world/Following.h"

namespace terrastage {
namespace {

class ExportCommand : public Command {
public:
    QString name() const override { return "export"; }
    QString summary() const override {
        return Text::tr(
            "Write the ground, a viewshed, the mesh, the events, the regions or the DAG to a file");
    }

    void declare(const Arguments& arguments) override {
        m_moment.declare(arguments);
        const Arguments what = arguments.oneOf(Text::tr("What to export"));
        const auto kind = [&](const char* name, const char* file, const QString& help,
                              Writer writer) {
            return what.add(name, file, help, [this, file, writer](const QString& path) {
                m_path = path;
                m_endings = writer == &ExportCommand::writeRegions
                                ? regionEndings()
                                : QStringList(QString(file).section('.', -1));
                m_writer = writer;
                return Result<>();
            });
        };
        kind("--dem", "F.tif", Text::tr("The ground at the time"), &ExportCommand::writeDem);
        const auto viewshed =
            kind("--viewshed", "F.tif", Text::tr("On the same grid: 1 where a target is seen"),
                 &ExportCommand::writeViewshed);
        kind("--mesh", "F.obj", Text::tr("The triangles that the view would draw"),
             &ExportCommand::writeMesh);
        kind("--events", "F.csv", Text::tr("A table that imports to the same ground"),
             &ExportCommand::writeEvents);
        kind("--regions", "F", Text::tr("As .gpkg, .geojson, .shp, .fgb or .kml"),
             &ExportCommand::writeRegions);
        kind("--munitions", "F.csv", Text::tr("What DIS detonations dig"),
             &ExportCommand::writeMunitions);
        kind("--graph", "F.json", Text::tr("The events' DAG"), &ExportCommand::writeGraph);
        arguments.number("--cell", "M", m_dem.cellM, 0.001, 100'000.0,
                         Text::tr("By default the base grid's spacing"));
        arguments.box("--crop", m_dem.crop, Text::tr("In the scenario's coordinates"));
        viewshed.needs(
            arguments.text("--from", "X,Y", m_from, Text::tr("The observer; also LAT,LON or MGRS"))
                .needs(viewshed));
        arguments
            .number("--height", "M", m_eyeM, 0.0, 1e6,
                    Text::tr("Of the observer, above the ground (1.7)"))
            .needs(viewshed);
        arguments
            .number("--target-height", "M", m_question.targetM, 0.0, 1e6,
                    Text::tr("Above the ground (1.7)"))
            .needs(viewshed);
        arguments
            .number("--range", "M", m_question.rangeM, 1.0, 1e7,
                    Text::tr("By default the whole terrain"))
            .needs(viewshed);
        declareForce(arguments, m_force);
        m_view.declare(arguments);
    }

    Result<> run() override {
        if ((m_dem.cellM || m_dem.crop) && m_writer != &ExportCommand::writeDem &&
            m_writer != &ExportCommand::writeViewshed)
            return fail(Text::tr("--cell and --crop go with --dem or --viewshed."));
        RETURN_IF_FAILED(checkOutputs({{m_path, m_endings}}, {m_moment.path}, m_force));
        return (m_writer == &ExportCommand::writeGraph ? m_moment.openWhole() : m_moment.open())
            .and_then([this](const Moment& moment) { return (this->*m_writer)(moment); });
    }

private:
    using Writer = Result<> (ExportCommand::*)(const Moment&) const;

    Result<> writeDem(const Moment& moment) const {
        return exportDem(m_path, *moment.world, moment.time, m_dem,
                         consoleProgress(Text::tr("Exporting")));
    }
    Result<> writeViewshed(const Moment& moment) const {
        const Scenario& scenario = moment.world->scenario();
        const auto place = parsePlace(m_from, scenario.system, scenario.lattice());
        if (!place)
            return failAt("--from", place.error());
        ViewshedQuestion question = m_question;
        question.eye = Lookout(*moment.world, moment.time).above(*place, m_eyeM);
        return exportViewshed(m_path, *moment.world, moment.time, question, m_dem,
                              consoleProgress(Text::tr("Looking")));
    }

    Result<> writeEvents(const Moment& moment) const {
        return writeFile(m_path,
                         eventsAsCsv(moment.world->scenario().eventsIn(moment.world->take())));
    }
    Result<> writeMunitions(const Moment& moment) const {
        return writeFile(m_path, munitionsAsCsv(moment.world->scenario().munitions));
    }
    Result<> writeRegions(const Moment& moment) const {
        return exportRegions(m_path, moment.world->scenario());
    }
    Result<> writeGraph(const Moment& moment) const {
        return writeFile(m_path, graphAsJson(*moment.world));
    }

    Result<> writeMesh(const Moment& moment) const {
        const Scenario& scenario = moment.world->scenario();
        const auto camera = m_view.camera(moment);
        RETURN_IF_FAILED(camera);
        if (m_view.settings.mesh.mode == MeshMode::Full)
            RETURN_IF_FAILED(checkFullMeshFits(moment.snapshot().ground));
        Mesher mesher;
        mesher.update(moment.snapshot().ground,
                      {cameraAt(*moment.world, *camera, moment.time), m_view.width, m_view.height},
                      m_view.settings.mesh);
        RETURN_IF_FAILED(scenario.base->checkReads());
        return writeFile(m_path, meshAsObj(mesher.mesh()));
    }

    MomentOptions m_moment;
    ViewOptions m_view;
    DemExportOptions m_dem;
    QString m_from;
    double m_eyeM = 1.7;
    ViewshedQuestion m_question;
    QString m_path;
    QStringList m_endings;
    Writer m_writer = nullptr;
    bool m_force = false;
};

} // namespace

std::unique_ptr<Command> makeExportCommand() {
    return std::make_unique<ExportCommand>();
}

} // namespace terrastage
