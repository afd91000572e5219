#include "core/scenario/tables/Header.h"

#include "core/scenario/tables/ScenarioTables.h"

namespace terrastage {
namespace {

const TableSpec headerSpec{"terrastage",
                           wkbNone,
                           {{"format_version", OFTInteger},
                            {"crs", OFTString},
                            {"x", OFTReal},
                            {"y", OFTReal},
                            {"cell_m", OFTReal},
                            {"width", OFTInteger},
                            {"height", OFTInteger},
                            {"lowest_m", OFTReal},
                            {"highest_m", OFTReal},
                            {"base_hash", OFTString},
                            {"detail_seed", OFTString},
                            {"detail_m", OFTReal},
                            {"start", OFTString},
                            {"seed", OFTString},
                            {"sea_level_m", OFTReal},
                            {"wind_mps", OFTReal},
                            {"wind_from_deg", OFTReal}}};

Result<BaseFacts> readBaseFacts(const Record& record) {
    const auto value = [&](const char* column) {
        return record.number(column).value_or(std::numeric_limits<double>::quiet_NaN());
    };
    const Vec2 size(value("width"), value("height"));
    const Vec2 origin(value("x"), value("y"));
    if (!(size.x() >= 2 && size.y() >= 2 && size.prod() <= maxBaseSamples &&
          value("cell_m") >= 1e-3 && value("cell_m") <= 1e5 && origin.norm() < 1e9 &&
          std::isfinite(value("lowest_m") + value("highest_m"))))
        return fail(Text::tr("the grid's size, place or heights are not valid."));
    BaseFacts facts{
        {origin, value("cell_m"), static_cast<int>(size.x()), static_cast<int>(size.y())},
        static_cast<float>(value("lowest_m")),
        static_cast<float>(value("highest_m")),
        record.text("base_hash").toULongLong(nullptr, 16)};
    if (const auto detailM = record.number("detail_m")) {
        if (!(*detailM >= 0 && *detailM <= facts.lattice.cellM))
            return fail(Text::tr("detail_m is empty, or from 0 to the width of a cell."));
        facts.detail = Detail{record.text("detail_seed").toULongLong(), *detailM};
    }
    return facts;
}

Result<Header> readHeaderRecord(const Record& record) {
    const auto base = readBaseFacts(record);
    const auto system = CoordinateSystem::parse(record.text("crs"));
    RETURN_IF_FAILED(base);
    RETURN_IF_FAILED(system);
    const QDateTime start = QDateTime::fromString(record.text("start"), Qt::ISODateWithMs);
    if (!start.isValid() || start.timeSpec() == Qt::LocalTime)
        return fail(
            Text::tr("the start is a date, a time and a zone, such as 2025-08-20T09:00:00-07:00."));
    const Wind wind{record.number("wind_mps").value_or(Wind().speedMps),
                    record.number("wind_from_deg").value_or(Wind().fromDegrees)};
    if (!(wind.speedMps >= 0 && wind.speedMps <= Wind::maxMps && std::isfinite(wind.fromDegrees)))
        return fail(Text::tr("the wind is 0 to 60 m/s, from a bearing in degrees."));
    if (!(std::abs(record.number("sea_level_m").value_or(0)) <= 30'000))
        return fail(Text::tr("the sea's level is empty, or within 30,000 m of zero."));
    return Header{*base,
                  *system,
                  {start, record.text("seed").toULongLong(), record.number("sea_level_m"), wind}};
}

} // namespace

Result<Header> readHeader(Tables& package) {
    std::optional<Header> header;
    double version = 0;
    const Result<> read = package.read(headerSpec, [&](const Record& record) {
        version = record.number("format_version").value_or(0);
        return readHeaderRecord(record).map([&](const Header& found) { header = found; });
    });
    if (version > formatVersion)
        return fail(Text::tr("it was saved by a newer TerraStage, in format %1, and this one reads "
                             "up to format %2. Update TerraStage to open it.")
                        .arg(version)
                        .arg(formatVersion));
    RETURN_IF_FAILED(read);
    if (!header)
        return fail(Text::tr("this GeoPackage is not a TerraStage scenario. To use its elevation, "
                             "make a new scenario from it."));
    return *header;
}

namespace {

Result<> readSettings(Tables& package, Scenario& scenario) {
    return package.read(headerSpec, [&](const Record& record) {
        return readHeaderRecord(record).map(
            [&](const Header& header) { scenario.settings = header.settings; });
    });
}

void writeHeader(Tables& package, const Scenario& scenario) {
    const auto write = [&](Record& record) {
        const BaseFacts& base = scenario.base->facts();
        record.setNumber("format_version", formatVersion);
        record.setText("crs", scenario.system.wkt());
        record.setNumber("x", base.lattice.origin.x());
        record.setNumber("y", base.lattice.origin.y());
        record.setNumber("cell_m", base.lattice.cellM);
        record.setNumber("width", base.lattice.columns);
        record.setNumber("height", base.lattice.rows);
        record.setNumber("lowest_m", base.lowestM);
        record.setNumber("highest_m", base.highestM);
        record.setText("base_hash", QString::number(base.hash, 16));
        record.setText("detail_seed", base.detail ? QString::number(base.detail->seed) : QString());
        record.setNumber("detail_m",
                         base.detail ? std::optional(base.detail->amplitudeM) : std::nullopt);
        record.setText("start", scenario.settings.start.toString(Qt::ISODateWithMs));
        record.setText("seed", QString::number(scenario.settings.seed));
        record.setNumber("sea_level_m", scenario.settings.seaLevelM);
        record.setNumber("wind_mps", scenario.settings.wind.speedMps);
        record.setNumber("wind_from_deg", scenario.settings.wind.fromDegrees);
    };
    package.write(headerSpec, {}, {{1, write}});
}

const part::Whole<&Edit::settings, &Scenario::settings> settingsPart;

} // namespace

const ScenarioTable headerTable{headerSpec, {&settingsPart}, true, readSettings, writeHeader};

} // namespace terrastage
