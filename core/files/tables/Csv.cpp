#include "core/files/tables/Csv.h"

namespace terrastage {
namespace {

class CsvParser {
public:
    CsvParser(QStringView text, QChar separator) : m_rest(text), m_separator(separator) {}

    Result<> parse(const std::function<bool(SheetRow)>& takeRow) {
        for (int number = 1; !m_rest.isEmpty(); ++number) {
            SheetRow row{number, {}};
            do {
                const auto cell = readCell();
                if (!cell)
                    return fail(
                        Text::tr("row %1: a quotation mark opens a cell, and none closes it.")
                            .arg(number));
                row.cells.append(*cell);
            } while (take(m_separator));
            take('\r');
            take('\n');
            if (std::ranges::any_of(
                    row.cells, [](const QString& cell) { return !cell.trimmed().isEmpty(); }) &&
                !takeRow(std::move(row)))
                break;
        }
        return {};
    }

private:
    bool take(QChar wanted) {
        const bool isNext = m_rest.startsWith(wanted);
        m_rest = m_rest.sliced(isNext ? 1 : 0);
        return isNext;
    }

    std::optional<QString> readCell() {
        QString cell;
        while (take(' ')) {
        }
        for (bool isQuoted = take('"'); isQuoted;) {
            const qsizetype quote = m_rest.indexOf('"');
            if (quote < 0)
                return std::nullopt;
            cell += m_rest.first(quote);
            m_rest = m_rest.sliced(quote + 1);
            isQuoted = take('"');
            if (isQuoted)
                cell += '"';
        }
        const auto* end = std::ranges::find_if(m_rest, [this](QChar next) {
            return next == m_separator || next == '\n' || next == '\r';
        });
        cell += QStringView(m_rest.begin(), end);
        m_rest = QStringView(end, m_rest.end());
        return cell.replace("\r\n", "\n");
    }

    QStringView m_rest;
    QChar m_separator;
};

} // namespace

Result<std::vector<SheetRow>> parseCsv(QStringView text, QChar separator) {
    std::vector<SheetRow> rows;
    const auto keep = [&](SheetRow row) {
        rows.push_back(std::move(row));
        return true;
    };
    return forEachCsvRow(text, separator, keep).map([&] { return std::move(rows); });
}

Result<> forEachCsvRow(QStringView text, QChar separator,
                       const std::function<bool(SheetRow)>& take) {
    return CsvParser(text, separator).parse(take);
}

} // namespace terrastage
