#pragma once

#include "core/files/Units.h"
#include "core/files/tables/Csv.h"

#include <functional>

namespace terrastage {

/// A table as people save it, with its title rows and blank rows gone.
struct Sheet {
    QString name; ///< For messages.
    SheetRow header;
    std::vector<SheetRow> rows;
    std::vector<SheetRow> titles = {}; ///< The rows above the header.

    QStringList sheetNames = {}; ///< Of a workbook's visible sheets, with this one first.
    std::vector<QStringList> units =
        {}; ///< For each column, the ends of its heading that may be one.

    /// Which marks the sheet's unambiguous numbers use before their decimals.
    bool usesDecimalPoint = false;
    bool usesDecimalComma = false;

    /// Takes either decimal mark, grouped thousands, and `unit` after the digits.
    Result<double> number(const QString& cell, const QString& unit = {}) const;

    /// "events.csv, row 17, column time", with the column as the file spells it.
    QString placeOf(const SheetRow& row, const QString& column) const;
};

/// Finds a kind of table in a file.
struct Recogniser {
    /// Tells a header from a title.
    std::function<bool(const QString& heading)> knows;
    /// Tells a sheet that could be meant from the others of its workbook. By default, any with a
    /// heading that it knows.
    std::function<bool(const QStringList& headings)> suits = {};
};

/// What a file cannot say for itself.
struct TableOptions {
    QString encoding = {}; ///< Of text with no byte-order mark. By default UTF-8.
    QString sheet = {};
    bool takesAnySheet = false; ///< Otherwise several that could be meant are refused.
};

/// CSV, TSV, XLSX or ODS.
Result<Sheet> readSheet(const QString& path, const Recogniser& kind,
                        const TableOptions& options = {});
Result<Sheet> parseSheet(const QByteArray& text, const QString& name, const Recogniser& kind,
                         const QString& encoding = {});
/// For a table too long to hold as cells: `take` gets each row. The sheet has only the first few
/// thousand.
Result<Sheet> streamSheet(const QString& path, const Recogniser& kind, const TableOptions& options,
                          const std::function<Result<>(const Sheet&, const SheetRow&)>& take);

/// A heading's words, in lower case: `Speed in km/h` gives speed, in, km and h.
QStringList wordsOfHeading(const QString& heading);
/// The last three, two and one of those, each run together. A word must be left for the name.
QStringList possibleUnitsOf(const QStringList& words);

} // namespace terrastage
