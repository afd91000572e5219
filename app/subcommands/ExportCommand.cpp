#include "app/Commands.h"
#include "app/Console.h"
#include "app/SharedOptions.h"
#include "core/files/Exports.h"
#include "core/files/RegionFiles.h"
#include "core/files/SafeWrite.h"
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
        return Text::tr("Write the ground, its mesh, the events, the regions or the DAG to a file");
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
        const auto dem =
            kind("--dem", "F.tif", Text::tr("The ground at the time"), &ExportCommand::writeDem);
        kind("--mesh", "F.obj", Text::tr("The triangles that the view would draw"),
             &ExportCommand::writeMesh);
        kind("--events", "F.csv", Text::tr("A table that imports to the same ground"),
             &ExportCommand::writeEvents);
        kind("--regions", "F", Text::tr("As .gpkg, .geojson, .shp, .fgb or .kml"),
             &ExportCommand::writeRegions);
        kind("--munitions", "F.csv", Text::tr("What DIS detonations dig"),
             &ExportCommand::writeMunitions);
        kind("--graph", "F.json", Text::tr("The events' DAG"), &ExportCommand::writeGraph);
        arguments
            .number("--cell", "M", m_dem.cellM, 0.001, 100'000.0,
                    Text::tr("By default the base grid's spacing"))
            .needs(dem);
        arguments.box("--crop", m_dem.crop, Text::tr("In the scenario's coordinates")).needs(dem);
        declareForce(arguments, m_force);
        m_view.declare(arguments);
    }

    Result<> run() override {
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
        const auto camera = m_view.camera(scenario);
        RETURN_IF_FAILED(camera);
        if (m_view.settings.mesh.mode == MeshMode::Full)
            RETURN_IF_FAILED(checkFullMeshFits(scenario.lattice()));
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
