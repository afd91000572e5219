#include "core/files/tables/MunitionTable.h"

#include "core/basics/Numbers.h"
#include "core/files/tables/Columns.h"
#include "core/files/tables/Csv.h"
#include "core/scenario/Sizing.h"

namespace terrastage {

namespace {

Result<Munition> readMunitionRow(const NamedRow& row) {
    RETURN_IF_FAILED(row.checkWidth());
    const auto yieldKg = row.number("yield_kg", Dimension::Mass);
    RETURN_IF_FAILED(yieldKg);
    const Munition munition{row.text("type").replace(':', '.'), unguardText(row.text("name")),
                            *yieldKg};
    if (const Result<> sound = checkMunition(munition); !sound)
        return row.failIn({}, sound.error().message);
    return munition;
}

TableImport readMunitionRows(const Sheet& sheet, const ColumnMatch& columns,
                             const Scenario& scenario, const TimeReading& /*times*/) {
    TableImport import{{.munitions = std::vector<Munition>()}, {}};
    if (columns.count("type") > 1 || (!columns.contains("type") && !columns.contains("name")) ||
        columns.count("yield_kg") != 1 || sheet.rows.empty()) {
        import.faults[sheet.header.number] =
            Text::tr("%1 needs one column type or name, one column yield_kg, and at least one row.")
                .arg(sheet.name);
        return import;
    }
    for (const SheetRow& cells : sheet.rows) {
        if (const auto munition = readMunitionRow(NamedRow(sheet, columns, cells)))
            import.edit.munitions->push_back(*munition);
        else
            import.faults[cells.number] = munition.error().message;
    }
    import.edit = changeMunitions(scenario, *import.edit.munitions);
    return import;
}

} // namespace

const TableKind& tableOfMunitions() {
    static const TableKind kind{
        {{"type", {"types", "code"}}, {"name", {"label"}}, {"yield_kg", {}, Dimension::Mass}},
        {"yield_kg"},
        readMunitionRows};
    return kind;
}

QByteArray munitionsAsCsv(const std::vector<Munition>& munitions) {
    QString text = csvLine({"type", "name", "yield_kg"});
    for (const Munition& munition : munitions)
        text += csvLine({munition.types, guardText(munition.name), formatNumber(munition.yieldKg)});
    return text.toUtf8();
}

} // namespace terrastage
