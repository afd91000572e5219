#include "core/files/tables/Sheet.h"

#include "core/basics/Numbers.h"
#include "core/files/SafeWrite.h"
#include "core/files/tables/Encodings.h"
#include "core/geography/Gdal.h"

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
    // Tables that were joined end to end repeat their header.
    std::erase_if(sheet.rows, [&](const SheetRow& row) {
        return row.number <= sheet.header.number || row.cells == sheet.header.cells;
    });
    findDecimalMarks(sheet, reading.separator, knows);
    return sheet;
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
        }
        if (Reading reading = findHeader(std::move(rows), {}, knows); reading.merit > best.merit)
            best = std::move(reading);
    }
    return toSheet(std::move(best), path, knows);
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
    constexpr qsizetype sampleLength = 20'000;
    const auto decoded = decodeText(text);
    if (!decoded)
        return failAt(name, decoded.error());
    // Quotation marks are dropped from the sample, since it may end inside a pair.
    const QString sample = decoded->left(sampleLength).remove('"');
    Reading best;
    for (const QChar separator : QStringView(u",;\t|"))
        if (Reading reading = findHeader(*parseCsv(sample, separator), separator, knows);
            reading.merit > best.merit)
            best = std::move(reading);
    auto rows = parseCsv(*decoded, best.separator);
    if (!rows)
        return fail(Text::tr("%1, %2").arg(name, rows.error().message));
    return toSheet(findHeader(std::move(*rows), best.separator, knows), name, knows);
}

Result<Sheet> readSheet(const QString& path, const KnowsColumn& knows) {
    const auto bytes = readFile(path);
    RETURN_IF_FAILED(bytes);
    if (bytes->startsWith("\xd0\xcf\x11\xe0"))
        return fail(
            Text::tr("%1 is an old Excel workbook, or has a password. Save it as XLSX or CSV.")
                .arg(path));
    return bytes->startsWith("PK\x03\x04") ? readWorkbook(path, knows)
                                           : parseSheet(*bytes, path, knows);
}

} // namespace terrastage
