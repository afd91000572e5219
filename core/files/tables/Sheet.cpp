#include "core/files/tables/Sheet.h"

#include "core/basics/Numbers.h"
#include "core/files/SafeWrite.h"
#include "core/files/tables/Encodings.h"
#include "core/geography/Gdal.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <ogrsf_frmts.h>

namespace terrastage {
namespace {

/// `1,500` and `1.500`: a thousand and a half, or one and a half.
bool isAmbiguous(const QString& digits) {
    static const QRegularExpression pattern(R"(^[-+]?[1-9]\d{0,2}[.,]\d{3}$)");
    return pattern.match(digits).hasMatch();
}

/// One way to read a file, and how well its best row does as a header.
struct Reading {
    std::vector<SheetRow> rows;
    std::size_t header = 0;
    std::pair<qsizetype, qsizetype> merit{-1, -1}; ///< Known headings, then filled cells.
    QChar separator;
};

Reading findHeader(std::vector<SheetRow> rows, QChar separator, const KnowsColumn& knows) {
    constexpr std::size_t mostTitleRows = 50;
    Reading reading{std::move(rows), 0, {-1, -1}, separator};
    for (std::size_t index = 0; index < std::min(reading.rows.size(), mostTitleRows); ++index) {
        const QStringList& cells = reading.rows[index].cells;
        const auto isWord = [](const QString& cell) {
            return !cell.trimmed().isEmpty() && !parseNumber(cell);
        };
        const std::pair<qsizetype, qsizetype> merit(std::ranges::count_if(cells, knows),
                                                    std::ranges::count_if(cells, isWord));
        if (merit > reading.merit) {
            reading.merit = merit;
            reading.header = index;
        }
    }
    return reading;
}

void findDecimalMarks(Sheet& sheet, QChar separator, const KnowsColumn& knows) {
    static const QRegularExpression decimal(R"(^[-+]?[\d.,\s']*\d([.,])\d+$)");
    for (int column = 0; column < sheet.header.cells.size(); ++column) {
        if (!knows(sheet.header.cell(column)) || plainHeading(sheet.header.cell(column)) == "id")
            continue;
        for (const SheetRow& row : sheet.rows) {
            const QString cell = row.cell(column);
            const auto match = cell.contains('.') || cell.contains(',') ? decimal.match(cell)
                                                                        : QRegularExpressionMatch();
            if (match.hasMatch() && !isAmbiguous(cell) && cell.count(match.captured(1)) == 1)
                (match.captured(1) == "." ? sheet.usesDecimalPoint : sheet.usesDecimalComma) = true;
        }
    }
    if (!sheet.usesDecimalPoint && !sheet.usesDecimalComma) {
        sheet.usesDecimalComma = separator == ';';
        sheet.usesDecimalPoint = separator.isNull();
    }
}

Result<Sheet> toSheet(Reading reading, const QString& name, const KnowsColumn& knows) {
    if (reading.rows.empty())
        return fail(Text::tr("%1 has no rows.").arg(name));
    Sheet sheet{name, reading.rows[reading.header], std::move(reading.rows)};
    sheet.titles.assign(sheet.rows.begin(),
                        sheet.rows.begin() + static_cast<std::ptrdiff_t>(reading.header));
    // Tables that were joined end to end repeat their header.
    std::erase_if(sheet.rows, [&](const SheetRow& row) {
        return row.number <= sheet.header.number || row.cells == sheet.header.cells;
    });
    findDecimalMarks(sheet, reading.separator, knows);
    return sheet;
}

constexpr std::size_t mostHeldRows = 1'000'100; // with titles and repeated headers

tl::unexpected<Error> failAsTooLong(const QString& path) {
    return fail(
        terrastage::Text::tr("%1 is too long: a table has at most 1,000,000 rows and 512 MiB.")
            .arg(path));
}

Result<Sheet> readWorkbook(const QString& path, const KnowsColumn& knows) {
    const GdalScope gdal;
    const CPLConfigOptionSetter excelHeaders("OGR_XLSX_HEADERS", "DISABLE", false);
    const CPLConfigOptionSetter excelTypes("OGR_XLSX_FIELD_TYPES", "STRING", false);
    const CPLConfigOptionSetter openHeaders("OGR_ODS_HEADERS", "DISABLE", false);
    const CPLConfigOptionSetter openTypes("OGR_ODS_FIELD_TYPES", "STRING", false);
    const auto workbook = openDataset(path, GDAL_OF_VECTOR, Text::tr("a spreadsheet"));
    RETURN_IF_FAILED(workbook);
    Reading best;
    for (OGRLayer* layer : (*workbook)->GetLayers()) {
        std::vector<SheetRow> rows;
        for (const auto& feature : *layer) {
            SheetRow row{static_cast<int>(feature->GetFID()), {}};
            for (int field = 0; field < feature->GetFieldCount(); ++field)
                row.cells.append(QString::fromUtf8(feature->GetFieldAsString(field)));
            if (!row.cells.join("").trimmed().isEmpty())
                rows.push_back(row);
            if (rows.size() > mostHeldRows)
                return failAsTooLong(path);
        }
        if (Reading reading = findHeader(std::move(rows), {}, knows); reading.merit > best.merit)
            best = std::move(reading);
    }
    return toSheet(std::move(best), path, knows);
}

Result<QByteArray> readTableFile(const QString& path) {
    if (QFileInfo(path).size() > qint64{512} << 20U)
        return failAsTooLong(path);
    auto bytes = readFile(path);
    if (bytes && bytes->startsWith("\xd0\xcf\x11\xe0"))
        return fail(
            Text::tr("%1 is an old Excel workbook, or has a password. Save it as XLSX or CSV.")
                .arg(path));
    return bytes;
}

bool isWorkbook(const QByteArray& bytes) {
    return bytes.startsWith("PK\x03\x04");
}

QChar findSeparator(const QString& text, const KnowsColumn& knows) {
    constexpr qsizetype sampleLength = 20'000;
    // Quotation marks are dropped from the sample, since it may end inside a pair.
    const QString sample = text.left(sampleLength).remove('"');
    Reading best;
    for (const QChar separator : QStringView(u",;\t|"))
        if (Reading reading = findHeader(*parseCsv(sample, separator), separator, knows);
            reading.merit > best.merit)
            best = std::move(reading);
    return best.separator;
}

/// The sheet that the first `mostRows` rows make. `takeRest` gets those after.
Result<Sheet> parseHead(const QByteArray& bytes, const QString& name, const KnowsColumn& knows,
                        std::size_t mostRows,
                        const std::function<bool(const Sheet&, const SheetRow&)>& takeRest) {
    const auto text = decodeText(bytes);
    if (!text)
        return failAt(name, text.error());
    const QChar separator = findSeparator(*text, knows);
    std::vector<SheetRow> head;
    std::optional<Result<Sheet>> sheet;
    const auto settle = [&]() -> Result<Sheet>& {
        return sheet ? *sheet
                     : sheet.emplace(toSheet(findHeader(std::exchange(head, {}), separator, knows),
                                             name, knows));
    };
    const Result<> parsed = forEachCsvRow(*text, separator, [&](SheetRow row) {
        if (sheet || head.size() == mostRows)
            return row.cells == settle()->header.cells || takeRest(*settle(), row);
        head.push_back(std::move(row));
        return true;
    });
    if (!parsed)
        return fail(Text::tr("%1, %2").arg(name, parsed.error().message));
    return std::move(settle());
}

} // namespace

QString plainHeading(const QString& heading) {
    QString plain = heading.normalized(QString::NormalizationForm_KC).toLower();
    return plain.removeIf([](QChar letter) { return !letter.isLetterOrNumber(); });
}

Result<double> Sheet::number(const QString& cell, const QString& unit) const {
    static const QRegularExpression spacedGroups(R"((?<=\d)[\s'’](?=\d{3}(\D|$)))",
                                                 QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression markedGroups(
        R"(^[-+]?\d{1,3}([.,])\d{3}(\1\d{3})*((?!\1)[.,]\d+)?$)");
    if (const auto plain = usesDecimalComma ? std::nullopt : parseNumber(cell))
        return *plain;
    QString digits = cell.normalized(QString::NormalizationForm_KC).trimmed();
    if (!unit.isEmpty() && digits.endsWith(unit, Qt::CaseInsensitive))
        digits = digits.chopped(unit.size()).trimmed();
    digits.remove(spacedGroups);

    if (isAmbiguous(digits)) {
        const bool hasPoint = digits.contains('.');
        const bool otherIsDecimal = hasPoint ? usesDecimalComma : usesDecimalPoint;
        const bool ownIsDecimal =
            hasPoint ? usesDecimalPoint || !usesDecimalComma : usesDecimalComma;
        if (otherIsDecimal == ownIsDecimal)
            return fail(Text::tr("\"%1\" could have three decimals, or grouped thousands. Write it "
                                 "without grouping.")
                            .arg(cell));
        if (otherIsDecimal)
            digits.remove(hasPoint ? '.' : ',');
    } else if (const auto groups = markedGroups.match(digits); groups.lastCapturedIndex() > 1) {
        digits.remove(groups.captured(1));
    }
    if (const auto value = parseNumber(digits.replace(',', '.')))
        return *value;
    return fail(cell.isEmpty() ? Text::tr("it is empty, and needs a number.")
                               : Text::tr("\"%1\" is not a finite number.").arg(cell));
}

QString Sheet::placeOf(const SheetRow& row, const QString& column) const {
    const QString place = Text::tr("%1, row %2").arg(name).arg(row.number);
    return column.isEmpty() ? place : Text::tr("%1, column %2").arg(place, column);
}

Result<Sheet> parseSheet(const QByteArray& text, const QString& name, const KnowsColumn& knows) {
    return parseHead(text, name, knows, SIZE_MAX, {});
}

Result<Sheet> readSheet(const QString& path, const KnowsColumn& knows) {
    const auto bytes = readTableFile(path);
    RETURN_IF_FAILED(bytes);
    if (isWorkbook(*bytes))
        return readWorkbook(path, knows);
    bool isWhole = true;
    auto sheet = parseHead(*bytes, path, knows, mostHeldRows,
                           [&](const Sheet&, const SheetRow&) { return isWhole = false; });
    if (!isWhole)
        return failAsTooLong(path);
    return sheet;
}

Result<Sheet> streamSheet(const QString& path, const KnowsColumn& knows,
                          const std::function<Result<>(const Sheet&, const SheetRow&)>& take) {
    constexpr std::size_t headRows = 4000;
    Result<> taken;
    bool hasTakenHead = false;
    const auto takeHead = [&](const Sheet& sheet) {
        if (!std::exchange(hasTakenHead, true))
            for (const SheetRow& row : sheet.rows)
                taken = taken ? take(sheet, row) : taken;
        return taken.has_value();
    };
    const auto takeRest = [&](const Sheet& sheet, const SheetRow& row) {
        return takeHead(sheet) && (taken = take(sheet, row)).has_value();
    };
    auto sheet = readTableFile(path).and_then([&](const QByteArray& bytes) {
        return isWorkbook(bytes) ? readWorkbook(path, knows)
                                 : parseHead(bytes, path, knows, headRows, takeRest);
    });
    if (sheet && !takeHead(*sheet))
        return tl::unexpected(taken.error());
    return sheet;
}

} // namespace terrastage
