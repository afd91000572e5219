#pragma once

#include "core/basics/Cells.h"
#include "core/basics/Result.h"

#include <QStringList>

#include <functional>
#include <vector>

namespace terrastage {

struct SheetRow {
    int number = 0; ///< As a spreadsheet shows it.
    QStringList cells;

    QString cell(int column) const { return cells.value(column).trimmed(); }
};

/// RFC 4180, with any line ending. Blank rows are left out, and keep their numbers.
Result<std::vector<SheetRow>> parseCsv(QStringView text, QChar separator);
/// The same, a row at a time. It goes on while `take` returns true.
Result<> forEachCsvRow(QStringView text, QChar separator,
                       const std::function<bool(SheetRow)>& take);

} // namespace terrastage
