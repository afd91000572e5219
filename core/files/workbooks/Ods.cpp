#include "core/basics/Numbers.h"
#include "core/files/workbooks/Workbooks.h"

#include <QDate>
#include <QRegularExpression>

#include <set>

namespace terrastage {

namespace {

int countIn(const QXmlStreamReader& xml, QStringView attribute) {
    return std::clamp(attributeOf(xml, attribute).toInt(), 1, 1 << 24);
}

/// A cell's paragraphs, less its comments and drawings.
QString readParagraphs(QXmlStreamReader& xml) {
    QStringList paragraphs;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        xml.readNext();
        if (xml.isEndElement())
            --depth;
        if (xml.isCharacters() && depth > 1)
            paragraphs.back() += xml.text();
        if (!xml.isStartElement())
            continue;
        if (depth == 1 && xml.name() != u"p") {
            xml.skipCurrentElement();
            continue;
        }
        if (depth++ == 1)
            paragraphs.append(QString());
        else if (xml.name() == u"s")
            paragraphs.back() += QString(std::min(countIn(xml, u"c"), 1000), ' ');
        else if (xml.name() == u"tab" || xml.name() == u"line-break")
            paragraphs.back() += xml.name() == u"tab" ? '\t' : '\n';
    }
    return paragraphs.join('\n');
}

/// Such as `PT36H01M30S`.
std::optional<double> daysOfDuration(const QString& text) {
    static const QRegularExpression pattern(
        R"(^(-)?P(?:(\d+)D)?(?:T(?:(\d+)H)?(?:(\d+)M)?(?:([\d.]+)S)?)?$)");
    const auto match = pattern.match(text);
    const auto part = [&](int group) { return match.captured(group).toDouble(); };
    if (!match.hasMatch())
        return std::nullopt;
    return (match.hasCaptured(1) ? -1 : 1) *
           (part(2) + part(3) / 24 + part(4) / 1440 + part(5) / 86'400);
}

class OdsReader {
public:
    Result<> visit(QXmlStreamReader& xml) {
        if (xml.name() == u"style")
            m_style = attributeOf(xml, u"name");
        else if (xml.name() == u"table-properties" && attributeOf(xml, u"display") == "false")
            m_hiddenStyles.insert(m_style);
        else if (xml.name() == u"null-date" && !attributeOf(xml, u"date-value").isEmpty())
            m_dayZero = QDate::fromString(attributeOf(xml, u"date-value").left(10), Qt::ISODate);
        else if (xml.name() == u"shapes" || xml.name() == u"dde-links" ||
                 xml.name() == u"tracked-changes")
            xml.skipCurrentElement();
        else if (xml.name() == u"table")
            startTable(xml);
        else if (xml.name() == u"table-row" && !sheets.empty())
            return readRow(xml, sheets.back());
        return {};
    }

    std::vector<Worksheet> sheets;

private:
    void startTable(QXmlStreamReader& xml) {
        m_row = 1;
        if (m_hiddenStyles.contains(attributeOf(xml, u"style-name")))
            xml.skipCurrentElement();
        else
            sheets.emplace_back(attributeOf(xml, u"name"));
    }

    // Runs of equal rows and cells are stored once, and empty ones run to the sheet's far edge.
    Result<> readRow(QXmlStreamReader& xml, Worksheet& sheet) {
        const int rows = countIn(xml, u"number-rows-repeated");
        std::vector<std::pair<qint64, QString>> cells;
        for (qint64 column = 0; xml.readNextStartElement();) {
            const int columns = countIn(xml, u"number-columns-repeated");
            const QSize span(countIn(xml, u"number-columns-spanned"),
                             countIn(xml, u"number-rows-spanned"));
            const bool isCovered = xml.name() == u"covered-table-cell";
            const QString text = readCell(xml);
            const bool counts = !isCovered && !text.trimmed().isEmpty();
            for (int copy = 0; counts && copy < columns && cells.size() <= 16'384; ++copy)
                cells.emplace_back(column + copy, text);
            if (span != QSize(1, 1) && std::max(column, m_row) < 100'000'000)
                sheet.merges.emplace_back(QPoint(static_cast<int>(column), static_cast<int>(m_row)),
                                          span);
            column += columns;
        }
        for (int copy = 0; copy < rows && !cells.empty(); ++copy)
            for (const auto& [column, text] : cells)
                RETURN_IF_FAILED(sheet.put(m_row + copy, column, text));
        m_row += rows;
        return {};
    }

    QString readCell(QXmlStreamReader& xml) const {
        static const QRegularExpression tail(R"(\d\s*(\D+)$)");
        const auto number = parseNumber(attributeOf(xml, u"value"));
        const auto days = daysOfDuration(attributeOf(xml, u"time-value"));
        QString other =
            attributeOf(xml, u"date-value").replace('T', ' ') + attributeOf(xml, u"boolean-value");
        const bool isString = attributeOf(xml, u"value-type") == "string";
        const bool isError = xml.attributes().value("calcext:value-type") == u"error";
        QString shown = readParagraphs(xml);
        if (isString || isError)
            return shown;
        if (days)
            return textOfDays(*days, m_dayZero);
        if (number)
            return textOfNumber(*number, tail.match(shown).captured(1));
        return other.isEmpty() ? shown : other;
    }

    QString m_style;
    std::set<QString> m_hiddenStyles;
    QDate m_dayZero{1899, 12, 30};
    qint64 m_row = 1;
};

} // namespace

Result<std::vector<Worksheet>> readOds(const ZippedXml& archive) {
    OdsReader reader;
    return archive.read("content.xml", std::bind_front(&OdsReader::visit, &reader)).map([&] {
        return std::move(reader.sheets);
    });
}

} // namespace terrastage
