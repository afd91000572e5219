#include "core/files/tables/MunitionTable.h"

#include "core/basics/Numbers.h"
#include "core/files/tables/Columns.h"
#include "core/files/tables/Csv.h"

namespace terrastage {

namespace {

Result<Munition> readMunitionRow(const NamedRow& row) {
    const auto yieldKg = row.number("yield_kg", "kg");
    RETURN_IF_FAILED(yieldKg);
    const Munition munition{row.text("type").replace(':', '.'), unguardText(row.text("name")),
                            *yieldKg};
    if (const Result<> sound = checkMunition(munition); !sound)
        return row.failIn({}, sound.error().message);
    return munition;
}

} // namespace

Result<Edit> importMunitions(const QString& path) {
    const KnownColumns known{{"type", {"types", "code"}}, {"name", {"label"}}, {"yield_kg"}};
    const auto sheet = readSheet(path, recogniser(known));
    RETURN_IF_FAILED(sheet);
    const ColumnMatch columns = matchColumns(*sheet, known);
    if (columns.count("type") != 1 || columns.count("yield_kg") != 1 || sheet->rows.empty())
        return fail(Text::tr("%1 needs one column type, one column yield_kg, and at least one row.")
                        .arg(path));

    std::vector<Munition> munitions;
    for (const SheetRow& cells : sheet->rows) {
        const NamedRow row(*sheet, columns, cells);
        RETURN_IF_FAILED(row.checkWidth());
        RETURN_IF_FAILED(readMunitionRow(row).map(
            [&](const Munition& munition) { munitions.push_back(munition); }));
    }
    return Edit{.munitions = munitions};
}

QByteArray munitionsAsCsv(const std::vector<Munition>& munitions) {
    QString text = csvLine({"type", "name", "yield_kg"});
    for (const Munition& munition : munitions)
        text += csvLine({munition.types, guardText(munition.name), formatNumber(munition.yieldKg)});
    return text.toUtf8();
}

} // namespace terrastage
