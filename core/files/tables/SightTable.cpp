#include "core/files/tables/SightTable.h"

#include "core/basics/Cells.h"
#include "core/basics/Numbers.h"
#include "core/files/tables/Columns.h"
#include "core/geography/Earth.h"
#include "core/world/Lookout.h"

namespace terrastage {

namespace {

KnownColumns sightColumns() {
    KnownColumns columns = positionColumns();
    std::ranges::copy(positionColumns("to_"), std::back_inserter(columns));
    columns.insert(columns.end(), {{"height_m", {"height"}, Dimension::Length},
                                   {"to_height_m", {"toheight"}, Dimension::Length}});
    return columns;
}

/// None off the terrain.
Result<std::optional<Vec3>> endOfLine(const NamedRow& row, const QString& prefix,
                                      const Scenario& scenario, Lookout& lookout) {
    const auto place = row.position(scenario.system, scenario.lattice(), prefix, true);
    RETURN_IF_FAILED(place);
    if (!*place)
        return row.failIn(
            {}, Text::tr("it needs %1x and %1y, %1lat and %1lon, or %1mgrs.").arg(prefix));
    const auto heightM = row.number(prefix + "height_m", Dimension::Length);
    RETURN_IF_FAILED(heightM);
    if (!(*heightM >= 0 && *heightM <= 1e6))
        return row.failIn(
            prefix + "height_m",
            Text::tr("a height above the ground is 0 to 1,000 km, not %1 m.").arg(*heightM));
    return (*place)->allFinite() && scenario.lattice().contains(**place)
               ? std::optional(lookout.above(**place, *heightM))
               : std::nullopt;
}

} // namespace

Result<QString> sightTable(const QByteArray& lines, const QString& name, const World& world,
                           Time time, const QString& encoding, const Progress& progress) {
    const KnownColumns known = sightColumns();
    const auto sheet = parseSheet(lines, name, recogniser(known), encoding);
    RETURN_IF_FAILED(sheet);
    const ColumnMatch columns = matchColumns(*sheet, known);
    RETURN_IF_FAILED(checkUnits(*sheet, columns, known));
    if (!columns.contains("height_m") || !columns.contains("to_height_m"))
        return fail(Text::tr("%1 needs the header x,y,height_m,to_x,to_y,to_height_m, or the same "
                             "with lat,lon or mgrs.")
                        .arg(name));

    Lookout lookout(world, time);
    QString table = csvLine({"visible", "blocked_by", "range_m", "blocked_at_m"});
    for (double done = 0; const SheetRow& cells : sheet->rows) {
        RETURN_IF_FAILED(progress.report(done++ / static_cast<double>(sheet->rows.size())));
        const NamedRow row(*sheet, columns, cells);
        RETURN_IF_FAILED(row.checkWidth());
        const auto from = endOfLine(row, {}, world.scenario(), lookout);
        const auto to = endOfLine(row, "to_", world.scenario(), lookout);
        RETURN_IF_FAILED(from);
        RETURN_IF_FAILED(to);
        if (!*from || !*to) {
            table += csvLine(QStringList(4));
            continue;
        }
        const double rangeM = seenFrom(**from, **to).norm();
        const auto blocked = lookout.obstructionOf(**from, **to);
        table += csvLine({blocked ? "no" : "yes", blocked ? nameOf(blocked->by) : "",
                          formatFixed(rangeM, 2),
                          blocked ? formatFixed(blocked->share * rangeM, 2) : QString()});
    }
    RETURN_IF_FAILED(world.scenario().base->checkReads());
    return table;
}

} // namespace terrastage
