#include "core/basics/Numbers.h"
#include "core/files/workbooks/Workbooks.h"

#include <QDir>
#include <QRegularExpression>

namespace terrastage {

namespace {

/// What a number format says of a cell's meaning.
struct NumberFormat {
    bool isTime = false;
    QString suffix = {}; ///< Such as the ft of `0 "ft"`.
    QString digits = {}; ///< Such as 000 or 00:00, for a format that has nothing else.
};

NumberFormat builtInFormat(int id) {
    // The later ranges are the dates and times of East Asia and Thailand.
    const auto isIn = [id](int first, int last) { return id >= first && id <= last; };
    return {isIn(14, 22) || isIn(45, 47) || isIn(27, 36) || isIn(50, 58) || isIn(71, 81)};
}

NumberFormat parseFormat(const QString& code) {
    static const QRegularExpression noPlaceholder(R"("[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\])",
                                                  QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression timeLetter("[ymdhs]",
                                               QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression tail(R"((?:[0#]|General)((?:"[^"]*"|\\.| )+)(;|$))");
    static const QRegularExpression onlyDigits("^0+(:00)*$");
    const QString literal = QString(code).remove('"').remove('\\');
    return {QString(code).remove(noPlaceholder).contains(timeLetter),
            tail.match(code).captured(1).remove('"').remove('\\').trimmed(),
            literal.contains(onlyDigits) ? literal : QString()};
}

/// `C7` as column 2 and row 7.
QPoint cellNamed(QStringView name) {
    int column = 0;
    qsizetype letters = 0;
    for (; letters < std::min<qsizetype>(name.size(), 4) && name[letters].isUpper(); ++letters)
        column = 26 * column + (name[letters].unicode() - 'A' + 1);
    return {column - 1, std::clamp(name.sliced(letters).toInt(), 0, 100'000'000)};
}

/// The runs of a shared or inline string, less any phonetic guide.
QString readRuns(QXmlStreamReader& xml) {
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    QString text;
    for (int depth = 1; depth > 0 && !xml.hasError();) {
        if (!xml.readNextStartElement())
            --depth;
        else if (xml.name() == u"t")
            text += xml.readElementText();
        else if (xml.name() == u"r")
            ++depth;
        else
            xml.skipCurrentElement();
    }
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(text)) {
        plain += text.sliced(done, match.capturedStart() - done) +
                 QChar(match.captured(1).toUShort(nullptr, 16));
        done = match.capturedEnd();
    }
    return plain + text.sliced(done);
}

class XlsxReader {
public:
    explicit XlsxReader(const ZippedXml& archive) : m_archive(archive) {}

    Result<std::vector<Worksheet>> read() {
        const auto top = relationsOf({});
        RETURN_IF_FAILED(top);
        const QString workbook = partOfType(*top, "officeDocument");
        const auto relations = relationsOf(workbook);
        RETURN_IF_FAILED(relations);
        RETURN_IF_FAILED(readStrings(partOfType(*relations, "sharedStrings")));
        RETURN_IF_FAILED(readStyles(partOfType(*relations, "styles")));

        std::vector<Worksheet> sheets;
        RETURN_IF_FAILED(m_archive.read(workbook, [&](QXmlStreamReader& xml) -> Result<> {
            if (xml.name() == u"workbookPr" &&
                QStringList{"1", "true"}.contains(attributeOf(xml, u"date1904")))
                m_dayZero = QDate(1904, 1, 1);
            const Relation relation =
                xml.name() == u"sheet" ? relations->value(attributeOf(xml, u"id")) : Relation();
            if (relation.type != "worksheet" || attributeOf(xml, u"state").endsWith("idden"))
                return {};
            return readSheet(relation.part, sheets.emplace_back(attributeOf(xml, u"name")));
        }));
        return sheets;
    }

private:
    struct Relation {
        QString type;
        QString part;
    };
    using Relations = QMap<QString, Relation>; ///< By their ids.

    static QString partOfType(const Relations& relations, const char* type) {
        const auto found = std::find_if(relations.begin(), relations.end(),
                                        [&](const Relation& one) { return one.type == type; });
        return found == relations.end() ? QString() : found->part;
    }

    Result<Relations> relationsOf(const QString& part) const {
        const QString folder = part.left(part.lastIndexOf('/') + 1);
        Relations relations;
        RETURN_IF_FAILED(m_archive.read(
            folder + "_rels/" + part.sliced(folder.size()) + ".rels", [&](QXmlStreamReader& xml) {
                const QString target = attributeOf(xml, u"Target");
                relations[attributeOf(xml, u"Id")] = {
                    attributeOf(xml, u"Type").section('/', -1),
                    target.startsWith('/') ? target.sliced(1) : QDir::cleanPath(folder + target)};
                return Result<>();
            }));
        return relations;
    }

    Result<> readStrings(const QString& part) {
        const auto visit = [this](QXmlStreamReader& xml) {
            if (xml.name() == u"si")
                m_strings.append(readRuns(xml));
            return Result<>();
        };
        return part.isEmpty() ? Result<>() : m_archive.read(part, visit);
    }

    Result<> readStyles(const QString& part) {
        std::map<int, NumberFormat> own;
        const auto visit = [&](QXmlStreamReader& xml) {
            const int id = attributeOf(xml, u"numFmtId").toInt();
            if (xml.name() == u"cellStyleXfs" || xml.name() == u"dxfs")
                xml.skipCurrentElement();
            else if (xml.name() == u"numFmt")
                own[id] = parseFormat(attributeOf(xml, u"formatCode"));
            else if (xml.name() == u"xf")
                m_formats.append(own.contains(id) ? own.at(id) : builtInFormat(id));
            return Result<>();
        };
        return part.isEmpty() ? Result<>() : m_archive.read(part, visit);
    }

    Result<> readSheet(const QString& part, Worksheet& sheet) const {
        QPoint at(-1, 0); // rows and cells need not say where they are
        return m_archive.read(part, [&](QXmlStreamReader& xml) -> Result<> {
            const QString name = attributeOf(xml, u"r");
            if (xml.name() == u"row") {
                at = {-1, name.isEmpty() ? at.y() + 1 : cellNamed(name).y()};
            } else if (xml.name() == u"mergeCell") {
                const QString range = attributeOf(xml, u"ref");
                sheet.merges.emplace_back(cellNamed(range.section(':', 0, 0)),
                                          cellNamed(range.section(':', -1)));
            } else if (xml.name() == u"c") {
                at.setX(name.isEmpty() ? at.x() + 1 : cellNamed(name).x());
                return sheet.put(at.y(), at.x(), readCell(xml));
            }
            return {};
        });
    }

    QString readCell(QXmlStreamReader& xml) const {
        const QString type = attributeOf(xml, u"t");
        const NumberFormat format = m_formats.value(attributeOf(xml, u"s").toInt());
        QString value;
        QString formula;
        while (xml.readNextStartElement()) {
            if (xml.name() == u"v")
                value = xml.readElementText();
            else if (xml.name() == u"is")
                value = readRuns(xml);
            else if (xml.name() == u"f")
                formula = '=' + xml.readElementText();
            else
                xml.skipCurrentElement();
        }
        if (value.isEmpty()) // a formula that was never calculated must not pass for an empty cell
            return type == "str" ? QString() : formula;
        if (type == "s")
            return m_strings.value(value.toInt());
        if (type == "b")
            return value == "1" ? "TRUE" : "FALSE";
        const auto number = type.isEmpty() || type == "n" ? parseNumber(value) : std::nullopt;
        if (!number)
            return value;
        if (format.isTime)
            return textOfDays(*number, m_dayZero);
        QString text = textOfNumber(*number, format.suffix);
        if (*number < 0 || text.contains('.'))
            return text;
        text = text.rightJustified(format.digits.count('0'), '0');
        for (qsizetype colons = format.digits.count(':'); colons > 0; --colons)
            text.insert(text.size() - 2 * colons, ':');
        return text;
    }

    const ZippedXml& m_archive;
    QStringList m_strings;
    QList<NumberFormat> m_formats; ///< By a cell's style.
    QDate m_dayZero{1899, 12, 30};
};

} // namespace

Result<std::vector<Worksheet>> readXlsx(const ZippedXml& archive) {
    return XlsxReader(archive).read();
}

} // namespace terrastage
