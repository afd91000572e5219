#pragma once

#include "core/files/tables/Csv.h"

#include <QRect>

namespace terrastage {

constexpr std::size_t maxHeldRows = 1'000'100; // with titles and repeated headers

/// A visible sheet of a workbook. Its cells are text that the readers of tables take: numbers with
/// a decimal point, durations as `36:00:00`, and moments as `2026-06-04 07:20:00`.
class Worksheet {
public:
    explicit Worksheet(QString title) : name(std::move(title)) {}

    QString name;
    std::vector<SheetRow> rows; ///< In order, less the blank ones.
    std::vector<QRect> merges;  ///< Columns from 0, and rows from 1.

    /// Fails past the limits of a table. Cells come row by row.
    Result<> put(qint64 row, qint64 column, const QString& text);
    /// Repeats each merged cell down its rows.
    Result<> fillMerges();

private:
    Result<> set(SheetRow& row, qsizetype column, const QString& text);

    std::size_t m_cells = 0;
};

/// A spreadsheet's count of days from `dayZero`. A small one is a duration, whatever its format.
QString textOfDays(double days, const QDate& dayZero);

/// To the 15 digits that a spreadsheet shows, with `suffix` if that is a unit.
QString textOfNumber(double value, const QString& suffix);

tl::unexpected<Error> failAsTooLong();

} // namespace terrastage
