#include "core/files/tables/Encodings.h"

#include "core/geography/Gdal.h"

#include <QStringDecoder>

namespace terrastage {
namespace {

/// Most pairs of bytes are valid GBK, so ask whether they are everyday characters. Western accented
/// letters mostly lie above those, and stand beside plain letters.
bool looksChinese(const QByteArray& bytes) {
    int everyday = 0;
    int rare = 0;
    for (qsizetype at = 0; at < bytes.size(); ++at) {
        const auto lead = static_cast<std::uint8_t>(bytes[at]);
        if (lead < 0x80)
            continue;
        const int trail = ++at < bytes.size() ? static_cast<std::uint8_t>(bytes[at]) : 0;
        if (trail < 0x40)
            return false;
        ++(lead >= 0xa1 && lead <= 0xd7 && trail >= 0xa1 ? everyday : rare);
    }
    return everyday >= rare;
}

} // namespace

Result<QString> decodeText(const QByteArray& bytes) {
    QStringDecoder decoder(
        QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
        QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    if (text.contains(QChar::Null))
        return fail(Text::tr("it is not text, or is UTF-16 without a byte-order mark. Save it as "
                             "CSV in UTF-8, or as XLSX or ODS."));
    if (!decoder.hasError())
        return text;
    if (QStringConverter::encodingForData(bytes))
        return fail(Text::tr(
            "its text is damaged: it is not in the encoding that its byte-order mark names."));
    const GdalScope gdal;
    char* recoded =
        CPLRecode(bytes.constData(), looksChinese(bytes) ? "GB18030" : "CP1252", CPL_ENC_UTF8);
    text = QString::fromUtf8(recoded);
    CPLFree(recoded);
    return text;
}

} // namespace terrastage
