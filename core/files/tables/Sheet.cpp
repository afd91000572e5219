#include "core/files/tables/Sheet.h"

#include "core/basics/Numbers.h"
#include "core/files/SafeWrite.h"
#include "core/files/Units.h"
#include "core/files/tables/Encodings.h"
#include "core/files/workbooks/Workbooks.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace terrastage {
namespace {

using KnowsColumn = decltype(Recogniser::knows);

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
    constexpr std::size_t maxTitleRows = 50;
    Reading reading{std::move(rows), 0, {-1, -1}, separator};
    for (std::size_t index = 0; index < std::min(reading.rows.size(), maxTitleRows); ++index) {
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
    }
    sheet.usesDecimalPoint |= separator.isNull(); // a workbook's numbers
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
    for (const QString& heading : sheet.header.cells)
        sheet.units.push_back(possibleUnitsOf(wordsOfHeading(heading)));
    findDecimalMarks(sheet, reading.separator, knows);
    return sheet;
}

/// Empty where it ends in no unit of that dimension.
QString unitEnding(const QString& heading, Dimension dimension) {
    for (const QString& unit : possibleUnitsOf(wordsOfHeading(heading)))
        if (sizeOfUnit(unit, dimension))
            return unit;
    return {};
}

/// Only where they all measure what the unit does, since a title's (m) or (D) is no unit of time.
void applyGroupUnit(const QString& group, std::span<QString> headings, const KnowsColumn& knows) {
    using enum Dimension;
    for (const auto& [dimension, sample] : {std::pair(Length, " metres"),
                                            {Duration, " seconds"},
                                            {Mass, " kg"},
                                            {Speed, " mps"},
                                            {Angle, " deg"}}) {
        const QString unit = unitEnding(group, dimension);
        const auto measuresIt = [&, sample = sample](const QString& heading) {
            return knows(heading + sample);
        };
        if (unit.isEmpty() || !std::ranges::all_of(headings, measuresIt))
            continue;
        for (QString& heading : headings)
            if (unitEnding(heading, dimension).isEmpty())
                heading += " (" + unit + ')';
    }
}

/// A heading that is merged over others qualifies them: `End` over `x`, or `Size (ft)` over
/// `Radius`.
void applyGroupHeadings(Reading& reading, const std::vector<QRect>& merges,
                        const KnowsColumn& knows) {
    static const QRegularExpression bracket(R"([(\[（].*)");
    if (reading.header == 0)
        return;
    SheetRow& header = reading.rows[reading.header];
    const SheetRow& above = reading.rows[reading.header - 1];
    for (const QRect& merge : merges) {
        if (merge.bottom() != above.number || above.number + 1 != header.number ||
            merge.left() < 0 || merge.right() >= header.cells.size() || merge.width() < 1)
            continue;
        const QString group = above.cell(merge.left());
        const std::span headings(header.cells.data() + merge.left(), merge.width());
        for (QString& heading : headings)
            if (const QString qualified =
                    (QString(group).remove(bracket) + ' ' + heading).simplified();
                knows(qualified))
                heading = qualified;
        applyGroupUnit(group, headings, knows);
    }
}

Result<std::size_t> chooseSheet(const std::vector<Reading>& readings, const QStringList& names,
                                const Recogniser& kind, const TableOptions& options) {
    if (!options.sheet.isEmpty()) {
        const auto named = std::ranges::find_if(names, [&](const QString& name) {
            return name.trimmed().compare(options.sheet.trimmed(), Qt::CaseInsensitive) == 0;
        });
        if (named == names.end())
            return fail(Text::tr("it has no visible sheet \"%1\". It has: %2.")
                            .arg(options.sheet, names.join(", ")));
        return named - names.begin();
    }
    std::vector<std::size_t> suited;
    QStringList suitedNames;
    for (std::size_t index = 0; index < readings.size(); ++index) {
        const Reading& reading = readings[index];
        if (reading.merit.first > 0 && reading.header + 1 < reading.rows.size() &&
            (!kind.suits || kind.suits(reading.rows[reading.header].cells))) {
            suited.push_back(index);
            suitedNames.append(names[static_cast<qsizetype>(index)]);
        }
    }
    if (suited.size() > 1 && !options.takesAnySheet)
        return fail(Text::tr("several of its sheets could be meant: %1. Choose one with --sheet.")
                        .arg(suitedNames.join(", ")));
    return suited.empty()
               ? std::ranges::max_element(readings, {}, &Reading::merit) - readings.begin()
               : suited.front();
}

Result<Sheet> readWorkbook(const QString& path, const QByteArray& bytes, const Recogniser& kind,
                           const TableOptions& options) {
    const ZippedXml archive(bytes);
    const bool isOds = archive.has("content.xml");
    if (!isOds && !archive.has("_rels/.rels"))
        return failAt(path, {Text::tr("it is a zip archive, and no whole XLSX or ODS workbook.")});
    auto worksheets = isOds ? readOds(archive) : readXlsx(archive);
    if (!worksheets || worksheets->empty())
        return failAt(path, worksheets ? Error{Text::tr("it has no visible sheet.")}
                                       : worksheets.error());

    std::vector<Reading> readings;
    QStringList names;
    for (Worksheet& worksheet : *worksheets) {
        if (const Result<> filled = worksheet.fillMerges(); !filled)
            return failAt(path, filled.error());
        readings.push_back(findHeader(std::move(worksheet.rows), {}, kind.knows));
        applyGroupHeadings(readings.back(), worksheet.merges, kind.knows);
        names.append(worksheet.name);
    }
    const auto chosen = chooseSheet(readings, names, kind, options);
    if (!chosen)
        return failAt(path, chosen.error());
    names.move(static_cast<qsizetype>(*chosen), 0);
    auto sheet = toSheet(std::move(readings[*chosen]), path, kind.knows);
    if (sheet)
        sheet->sheetNames = names;
    return sheet;
}

Result<QByteArray> readTableFile(const QString& path) {
    if (QFileInfo(path).size() > qint64{512} << 20U)
        return failAt(path, failAsTooLong().value());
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
Result<Sheet> parseHead(const QByteArray& bytes, const QString& encoding, const QString& name,
                        const KnowsColumn& knows, std::size_t maxRows,
                        const std::function<bool(const Sheet&, const SheetRow&)>& takeRest) {
    const auto text = decodeText(bytes, encoding);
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
        if (sheet || head.size() == maxRows)
            return row.cells == settle()->header.cells || takeRest(*settle(), row);
        head.push_back(std::move(row));
        return true;
    });
    if (!parsed)
        return fail(Text::tr("%1, %2").arg(name, parsed.error().message));
    return std::move(settle());
}

} // namespace

QStringList wordsOfHeading(const QString& heading) {
    static const QRegularExpression word(R"(\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})|\p{Lo}+|\d+)");
    // Neither the H of H+ nor these remarks are units.
    static const QRegularExpression remark(R"(\b[HT] ?\+|(?<![a-z])(tnt|agl)\b)",
                                           QRegularExpression::CaseInsensitiveOption);
    QStringList words;
    for (const QRegularExpressionMatch& match :
         word.globalMatch(heading.normalized(QString::NormalizationForm_KC)
                              .replace(u'°', " deg")
                              .remove(remark)))
        words.append(match.captured().toLower());
    return words;
}

QStringList possibleUnitsOf(const QStringList& words) {
    QStringList units;
    for (qsizetype count = std::min<qsizetype>(3, words.size() - 1); count > 0; --count)
        units.append(words.last(count).join(QString()));
    return units;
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

Result<Sheet> parseSheet(const QByteArray& text, const QString& name, const Recogniser& kind,
                         const QString& encoding) {
    return parseHead(text, encoding, name, kind.knows, SIZE_MAX, {});
}

Result<Sheet> readSheet(const QString& path, const Recogniser& kind, const TableOptions& options) {
    const auto bytes = readTableFile(path);
    RETURN_IF_FAILED(bytes);
    if (isWorkbook(*bytes))
        return readWorkbook(path, *bytes, kind, options);
    bool isWhole = true;
    auto sheet = parseHead(*bytes, options.encoding, path, kind.knows, maxHeldRows,
                           [&](const Sheet&, const SheetRow&) { return isWhole = false; });
    if (!isWhole)
        return failAt(path, failAsTooLong().value());
    return sheet;
}

Result<Sheet> streamSheet(const QString& path, const Recogniser& kind, const TableOptions& options,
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
        return isWorkbook(bytes)
                   ? readWorkbook(path, bytes, kind, options)
                   : parseHead(bytes, options.encoding, path, kind.knows, headRows, takeRest);
    });
    if (sheet && !takeHead(*sheet))
        return tl::unexpected(taken.error());
    return sheet;
}

} // namespace terrastage
