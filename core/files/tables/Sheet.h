#pragma once

#include "core/files/tables/Csv.h"

#include <functional>

namespace terrastage {

/// A table as people save it, with its title rows and blank rows gone.
struct Sheet {
    QString name; ///< For messages.
    SheetRow header;
    std::vector<SheetRow> rows;
    std::vector<SheetRow> titles = {}; ///< The rows above the header.

    /// Which marks the sheet's unambiguous numbers use before their decimals.
    bool usesDecimalPoint = false;
    bool usesDecimalComma = false;

    /// Takes either decimal mark, grouped thousands, and `unit` after the digits.
    Result<double> number(const QString& cell, const QString& unit = {}) const;

    /// "events.csv, row 17, column time", with the column as the file spells it.
    QString placeOf(const SheetRow& row, const QString& column) const;
};

/// Tells a header from a title.
using KnowsColumn = std::function<bool(const QString& heading)>;

/// CSV, TSV, XLSX or ODS.
Result<Sheet> readSheet(const QString& path, const KnowsColumn& knows);
Result<Sheet> parseSheet(const QByteArray& text, const QString& name, const KnowsColumn& knows);

/// For a table too long to hold as cells: `take` gets each row. The sheet has only the first few
/// thousand.
Result<Sheet> streamSheet(const QString& path, const KnowsColumn& knows,
                          const std::function<Result<>(const Sheet&, const SheetRow&)>& take);

/// Without case, spaces, brackets or punctuation: `Radius (m)` is `radiusm`.
QString plainHeading(const QString& heading);

} // namespace terrastage
