#include "core/files/workbooks/Worksheet.h"

#include "core/basics/Numbers.h"
#include "core/files/Units.h"

#include <QDateTime>

namespace terrastage {

Result<> Worksheet::put(qint64 row, qint64 column, const QString& text) {

    if (text.trimmed().isEmpty())
        return {};
    if (row < (rows.empty() ? 1 : rows.back().number) || row > 100'000'000 || column < 0 ||
        column >= 16'384)
        return fail(Text::tr("the cells of its sheet \"%1\" are out of order.").arg(name));
    if (rows.empty() || rows.back().number != row)
        rows.push_back({static_cast<int>(row), {}});
    return set(rows.back(), column, text);
}

Result<> Worksheet::set(SheetRow& row, qsizetype column, const QString& text) {
    constexpr std::size_t maxCells = 50'000'000;
    m_cells += std::max<qsizetype>(1, column + 1 - row.cells.size());
    row.cells.resize(std::max(row.cells.size(), column + 1));
    row.cells[column] = text;
    return rows.size() > maxHeldRows || m_cells > maxCells ? failAsTooLong() : Result<>();
}

Result<> Worksheet::fillMerges() {
    for (const QRect& merge : merges) {
        auto row = std::ranges::lower_bound(rows, merge.top(), {}, &SheetRow::number);
        const QString text =
            row != rows.end() && row->number == merge.top() ? row->cell(merge.left()) : QString();
        while (!text.isEmpty() && ++row != rows.end() && row->number <= merge.bottom())
            RETURN_IF_FAILED(set(*row, merge.left(), text));
    }
    return {};
}

QString textOfDays(double days, const QDate& dayZero) {
    constexpr double longestDurationDays = 1000;
    if (!(std::abs(days) < 3e6))
        return formatNumber(days);
    const qint64 milliseconds = std::llround(std::abs(days) * 86'400'000);
    const QTime time = QTime::fromMSecsSinceStartOfDay(static_cast<int>(milliseconds % 86'400'000));
    const QString minutesAndSeconds = time.toString(time.msec() == 0 ? ":mm:ss" : ":mm:ss.zzz");
    if (days < longestDurationDays)
        return QString(days < 0 ? "-%1" : "%1").arg(milliseconds / 3'600'000, 2, 10, QChar('0')) +
               minutesAndSeconds;
    const QString date = dayZero.addDays(milliseconds / 86'400'000).toString(Qt::ISODate);
    return time == QTime(0, 0) ? date : date + time.toString(" HH") + minutesAndSeconds;
}

QString textOfNumber(double value, const QString& suffix) {
    using enum Dimension;
    const QString digits = formatNumber(QString::number(value, 'g', 15).toDouble());
    const bool isUnit = !suffix.isEmpty() && suffix != u'°' &&
                        std::ranges::any_of(std::array{Length, Mass, Duration, Speed, Angle},
                                            [&](Dimension dimension) {
                                                return sizeOfUnit(suffix, dimension).has_value();
                                            });
    return isUnit ? digits + ' ' + suffix : digits;
}

tl::unexpected<Error> failAsTooLong() {
    return fail(Text::tr("it is too long: a table has at most 1,000,000 rows and 512 MiB."));
}

} // namespace terrastage
