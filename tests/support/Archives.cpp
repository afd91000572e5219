#include "tests/support/Archives.h"

#include "core/basics/Numbers.h"
#include "core/geography/Gdal.h"

namespace terrastage {

QByteArray zipOf(const std::map<QString, QByteArray>& members) {
    const GdalScope gdal;
    constexpr const char* name = "/vsimem/made.zip";
    void* archive = CPLCreateZip(name, nullptr);
    for (const auto& [member, content] : members) {
        CPLCreateFileInZip(archive, qUtf8Printable(member), nullptr);
        CPLWriteFileInZip(archive, content.constData(), static_cast<int>(content.size()));
        CPLCloseFileInZip(archive);
    }
    CPLCloseZip(archive);
    vsi_l_offset size = 0;
    const GByte* bytes = VSIGetMemFileBuffer(name, &size, FALSE);
    QByteArray whole(reinterpret_cast<const char*>(bytes), static_cast<qsizetype>(size));
    VSIUnlink(name);
    return whole;
}

QByteArray xlsxRow(const QByteArrayList& cells) {
    QByteArray xml = "<row>";
    for (const QByteArray& cell : cells) {
        if (cell.startsWith('<'))
            xml += cell;
        else
            xml += parseNumber(cell) ? "<c><v>" + cell + "</v></c>"
                                     : R"(<c t="inlineStr"><is><t>)" + cell + "</t></is></c>";
    }
    return xml + "</row>";
}

QByteArray xlsxOf(const std::vector<XlsxSheet>& sheets, const QByteArray& format,
                  bool countsFrom1904) {
    const auto relation = [](const QByteArray& type, const QByteArray& target) {
        return QString(R"(<Relationship Id="%2" Type="types/%1" Target="%2"/>)")
            .arg(type, target)
            .toUtf8();
    };
    const bool isBuiltIn = format == QByteArray::number(format.toInt());
    std::map<QString, QByteArray> members{
        {"_rels/.rels",
         "<Relationships>" + relation("officeDocument", "xl/workbook.xml") + "</Relationships>"},
        {"xl/strings.xml",
         "<sst><si><r><t>Bri</t></r><r><t>dge</t></r><rPh><t>guide</t></rPh></si></sst>"},
        {"xl/styles.xml",
         QString(
             R"(<styleSheet><numFmts><numFmt numFmtId="164" formatCode="%1"/></numFmts><cellStyleXfs><xf numFmtId="21"/></cellStyleXfs><cellXfs><xf numFmtId="0"/><xf numFmtId="%2"/></cellXfs></styleSheet>)")
             .arg(QString(format).toHtmlEscaped(), isBuiltIn ? format : "164")
             .toUtf8()}};
    QByteArray relations =
        relation("styles", "styles.xml") + relation("sharedStrings", "/xl/strings.xml");
    QString list;
    for (const XlsxSheet& sheet : sheets) {
        members["xl/" + sheet.name] = "<worksheet>" + sheet.content + "</worksheet>";
        relations += relation("worksheet", sheet.name);
        list += QString(R"(<sheet name="%1" r:id="%1" state="%2"/>)")
                    .arg(sheet.name, sheet.isHidden ? "veryHidden" : "visible");
    }
    members["xl/_rels/workbook.xml.rels"] = "<Relationships>" + relations + "</Relationships>";
    members["xl/workbook.xml"] =
        QString(
            R"(<workbook xmlns:r="r"><workbookPr date1904="%1"/><sheets>%2</sheets></workbook>)")
            .arg(countsFrom1904 ? "1" : "0", list)
            .toUtf8();
    return zipOf(members);
}

QByteArray odsRow(const QByteArrayList& cells) {
    QByteArray xml = "<table:table-row>";
    for (const QByteArray& cell : cells) {
        if (cell.startsWith('<'))
            xml += cell;
        else if (cell.startsWith("PT"))
            xml += R"(<table:table-cell office:time-value=")" + cell + "\"/>";
        else if (parseNumber(cell))
            xml += R"(<table:table-cell office:value=")" + cell + "\"/>";
        else
            xml += "<table:table-cell><text:p>" + cell + "</text:p></table:table-cell>";
    }
    return xml + "</table:table-row>";
}

QByteArray odsOf(const QByteArray& tables) {
    return zipOf(
        {{"content.xml",
          R"(<office:document-content xmlns:office="o" xmlns:table="t" xmlns:text="x" xmlns:style="s"><style:style style:name="hidden"><style:table-properties table:display="false"/></style:style>)" +
              tables + "</office:document-content>"}});
}

} // namespace terrastage
