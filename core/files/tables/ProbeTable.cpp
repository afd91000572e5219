#include "core/files/tables/ProbeTable.h"

#include "core/basics/Numbers.h"
#include "core/files/tables/Columns.h"
#include "core/world/Probe.h"

namespace terrastage {
namespace {

QStringList describeSpot(const Vec2& place, const CoordinateSystem& system, Probe& probe) {
    QStringList cells(8);
    if (!place.allFinite())
        return cells;
    cells[0] = formatFixed(place.x(), 4);
    cells[1] = formatFixed(place.y(), 4);
    if (const auto degrees = system.toLatLon(place)) {
        cells[2] = formatFixed(degrees->lat, 9);
        cells[3] = formatFixed(degrees->lon, 9);
    }
    if (const auto sounding = probe.at(place)) {
        cells[4] = formatFixed(sounding->heightM, 4);
        cells[5] = guardText(toText(sounding->material->name));
        cells[6] = guardText(joinIds(sounding->events));
        cells[7] = formatFixed(sounding->coverM, 2);
    }
    return cells;
}

} // namespace

Result<QString> probeTable(const QByteArray& positions, const QString& name,
                           const WorldPointer& world, Time time, const QString& encoding) {
    const auto sheet = parseSheet(positions, name, recogniser(positionColumns()), encoding);
    RETURN_IF_FAILED(sheet);
    const ColumnMatch columns = matchColumns(*sheet, positionColumns());
    if (!columns.contains("x") && !columns.contains("lat") && !columns.contains("mgrs"))
        return fail(Text::tr("%1 needs the header x,y or lat,lon or mgrs.").arg(name));

    const CoordinateSystem& system = world->scenario().system;
    Probe probe(world, time);
    QString table = csvLine({"x", "y", "lat", "lon", "height_m", "material", "events", "cover_m"});
    for (const SheetRow& cells : sheet->rows) {
        const NamedRow row(*sheet, columns, cells);
        const auto place = row.position(system, world->scenario().lattice(), {}, true);
        RETURN_IF_FAILED(place);
        if (!*place)
            return row.failIn({}, Text::tr("it has no position."));
        table += csvLine(describeSpot(**place, system, probe));
    }
    RETURN_IF_FAILED(world->scenario().base->checkReads());
    return table;
}

} // namespace terrastage
