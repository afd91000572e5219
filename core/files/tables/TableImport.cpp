#include "core/files/tables/TableImport.h"

namespace terrastage {

Result<> TableImport::outcome() const {
    constexpr qsizetype maxShown = 10;
    if (faults.empty())
        return {};
    QStringList lines;
    for (auto fault = faults.begin(); fault != faults.end() && lines.size() < maxShown; ++fault)
        lines.append(fault->second);
    if (std::ssize(faults) > maxShown)
        lines.append(Text::tr("More rows with faults: %L1.").arg(std::ssize(faults) - maxShown));
    return fail(lines.join('\n'));
}

tl::unexpected<Error> failInHeader(const Sheet& sheet, const QString& message) {
    return failAt(sheet.placeOf(sheet.header, {}), {message});
}

tl::unexpected<Error> failForLackOfColumns(const Sheet& sheet, const QString& message) {
    return failInHeader(
        sheet, message + ' ' +
                   Text::tr("The headings are: %1.").arg(sheet.header.cells.join(", ").left(200)));
}

Result<Edit> importTable(const TableKind& kind, const QString& path, const Scenario& scenario,
                         const TimeReading& times, const TableOptions& options) {
    const auto sheet = readSheet(path, recogniser(kind.columns, kind.needed), options);
    RETURN_IF_FAILED(sheet);
    TableImport import = kind.read(*sheet, matchColumns(*sheet, kind.columns), scenario, times);
    RETURN_IF_FAILED(import.outcome());
    return std::move(import.edit);
}

Result<> checkPlacedColumns(const Sheet& sheet, const ColumnMatch& columns,
                            const KnownColumns& known) {
    RETURN_IF_FAILED(checkUnits(sheet, columns, known));
    const auto has = [&](const char* column) { return columns.contains(column); };
    for (const QString& column : columns)
        if (!column.isEmpty() && column != noteColumn && columns.count(column) > 1)
            return failInHeader(sheet,
                                Text::tr("two columns stand for %1. Rename one.").arg(column));
    if (!(has("x") && has("y")) && !(has("lat") && has("lon")) && !has("mgrs"))
        return failForLackOfColumns(
            sheet, Text::tr("no columns give the position: x and y, lat and lon, or mgrs."));
    return {};
}

} // namespace terrastage
