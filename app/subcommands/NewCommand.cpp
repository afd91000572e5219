#include "app/Commands.h"
#include "app/Console.h"
#include "core/files/Outputs.h"
#include "core/files/elevation/ElevationImport.h"
#include "core/files/package/ScenarioFile.h"
#include "core/terrain/synthetic/Fractal.h"
#include "core/world/Sample.h"

#include <QFileInfo>

namespace terrastage {
namespace {

class NewCommand : public Command {
public:
    QString name() const override { return "new"; }
    QString summary() const override {
        return Text::tr("Make a scenario from elevation files, fractal ground or the sample");
    }

    void declare(const Arguments& arguments) override {
        arguments.text("out", "OUT.gpkg", m_path, Text::tr("The scenario to make")).required();
        const Arguments ground = arguments.oneOf(Text::tr("Ground"));
        const auto dem =
            ground
                .add("--dem", "FILE", Text::tr("Elevation files; several make a mosaic"),
                     [this](const QString& file) {
                         m_elevation.files.append(file);
                         return Result<>();
                     })
                .repeated(true);
        const auto fractal = ground.flag("--fractal", m_isFractal, Text::tr("Made-up hills"));
        const auto sample = ground.flag("--sample", m_isSample, Text::tr("The sample exercise"));
        for (const Arguments::Option& option : declareElevation(arguments))
            option.needs(dem);
        arguments
            .number("--cell", "M", m_elevation.cellM, 0.001, 100'000.0,
                    Text::tr("The grid's spacing"))
            .excludes(sample);
        arguments
            .number("--seed", "N", m_fractal.seed, Hash{0}, Hash{1} << 53U,
                    Text::tr("Of the fractal (1)"))
            .needs(fractal);
        arguments
            .number("--samples", "N", m_fractal.samples, 2, 32'768,
                    Text::tr("Along the fractal's side (1025); 2^30 in all is the limit"))
            .needs(fractal);
        arguments.add(
            "--sea-level", "M",
            Text::tr("Low ground that is joined to the sea is under it; or none"),
            [this](const QString& text) -> Result<> {
                m_seaLevelM.emplace();
                return text == "none"
                           ? Result<>()
                           : parseWithin(text, -12'000, 9500, false).map([this](double levelM) {
                                 m_seaLevelM = levelM;
                             });
            });
        arguments.add("--start", "DATE", Text::tr("Time 0, such as 2026-06-01T06:30+02:00"),
                      [this](const QString& text) -> Result<> {
                          m_start = QDateTime::fromString(text, Qt::ISODate);
                          return m_start.isValid()
                                     ? Result<>()
                                     : fail(Text::tr("\"%1\" is not a date and time such as "
                                                     "2026-06-01T06:30+02:00.")
                                                .arg(text));
                      });
        arguments.flag("--force", m_force, Text::tr("Replace an existing file"));
    }

    Result<> run() override {
        if (!m_path.endsWith(".gpkg", Qt::CaseInsensitive))
            return fail(Text::tr("%1: a scenario's name ends in .gpkg.").arg(m_path));
        if (QFileInfo::exists(m_path) && !m_force)
            return fail(Text::tr("%1 exists already. Give --force to replace it.").arg(m_path));
        RETURN_IF_FAILED(checkOutputs({{m_path, {"gpkg"}}}, m_elevation.files, true));
        auto scenario = makeScenario(consoleProgress(Text::tr("Making the ground")));
        RETURN_IF_FAILED(scenario);
        ScenarioSettings& settings = scenario->settings;
        if (m_start.isValid()) // with no zone, it is the terrain's own
            settings.start = {
                m_start.date(), m_start.time(), Qt::OffsetFromUTC,
                (m_start.timeSpec() == Qt::LocalTime ? settings.start : m_start).offsetFromUtc()};
        if (m_seaLevelM)
            settings.seaLevelM = *m_seaLevelM;
        RETURN_IF_FAILED(
            createScenarioFile(m_path, *scenario, consoleProgress(Text::tr("Saving"))));
        if (settings.seaLevelM && !m_seaLevelM && !m_isSample)
            printNote(remarkOnSea() + ' ' + Text::tr("--sea-level none leaves it dry."));
        const Lattice& lattice = scenario->lattice();
        return printResult(Text::tr("Made %1: %2 x %3 samples, %4 m apart, in %5.")
                               .arg(m_path)
                               .arg(lattice.columns)
                               .arg(lattice.rows)
                               .arg(lattice.cellM, 0, 'g', 4)
                               .arg(scenario->system.name()));
    }

private:
    std::vector<Arguments::Option> declareElevation(const Arguments& arguments) {
        std::vector<std::pair<QString, QString>> units;
        for (const char* unit : {"m", "ft", "us-ft", "mm", "cm", "dm", "km"})
            units.emplace_back(unit, unit);
        const auto range = arguments.add(
            "--z-range", "LO:HI", Text::tr("What a height map's black and white stand for"),
            [this](const QString& text) {
                return Arguments::parseList(text, ':', 2)
                    .and_then([this](const std::vector<double>& ends) -> Result<> {
                        m_elevation.range = {ends[0], ends[1]};
                        return ends[0] < ends[1] ? Result<>()
                                                 : fail(Text::tr("LO must be below HI."));
                    });
            });
        return {
            range,
            arguments
                .choice<HeightEncoding>("--encoding", m_elevation.encoding,
                                        {{"terrain-rgb", HeightEncoding::TerrainRgb},
                                         {"terrarium", HeightEncoding::Terrarium}},
                                        Text::tr("How a picture's colours hold heights"))
                .excludes(range),
            arguments.number("--band", "N", m_elevation.band, 1, 65'535,
                             Text::tr("The band with the heights (1)")),
            arguments.text("--crs", "CODE", m_elevation.crs,
                           Text::tr("For a file with no coordinate system, or a wrong one")),
            arguments.text("--layer", "NAME", m_elevation.layer,
                           Text::tr("Where a file or an archive has several")),
            arguments.choice<QString>("--z-unit", m_elevation.unit, units,
                                      Text::tr("By default the band's own")),
            arguments.box("--crop", m_elevation.crop, Text::tr("In the file's own coordinates"))};
    }

    Result<Scenario> makeScenario(const Progress& progress) {
        if (m_isSample)
            return makeSample(progress);
        if (m_isFractal) {
            m_fractal.cellM = m_elevation.cellM.value_or(m_fractal.cellM);
            return makeFractalGround(m_fractal, progress).map([](const auto& base) {
                return Scenario(base, {});
            });
        }
        return importElevation(m_elevation, progress).map([](const ImportedElevation& imported) {
            std::ranges::for_each(imported.warnings, printWarning);
            return imported.scenario;
        });
    }

    QString m_path;
    ElevationOptions m_elevation;
    FractalSettings m_fractal;
    std::optional<std::optional<double>> m_seaLevelM; ///< Where it is given, even as none.
    QDateTime m_start;
    bool m_isFractal = false;
    bool m_isSample = false;
    bool m_force = false;
};

} // namespace

std::unique_ptr<Command> makeNewCommand() {
    return std::make_unique<NewCommand>();
}

} // namespace terrastage
