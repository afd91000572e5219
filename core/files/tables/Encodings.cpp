#include "core/files/tables/Encodings.h"

#include <QStringDecoder>

namespace terrastage {

namespace {

/// Each encoding, and the starts of the names of its locales.
const std::vector<std::pair<QString, QString>> codePages{
    {"windows-1252", ""},
    {"big5", "zh_TW zh_HK zh_MO"},
    {"gbk", "zh_"},
    {"shift_jis", "ja_"},
    {"windows-949", "ko_"},
    {"windows-874", "th_"},
    {"windows-1250", "pl_ cs_ sk_ hu_ sl_ hr_ bs_ ro_ sq_"},
    {"windows-1251", "ru_ uk_ be_ bg_ sr_ mk_ kk_"},
    {"windows-1253", "el_"},
    {"windows-1254", "tr_ az_"},
    {"windows-1255", "he_"},
    {"windows-1256", "ar_ fa_ ur_"},
    {"windows-1257", "et_ lv_ lt_"},
    {"windows-1258", "vi_"}};

} // namespace

Result<QString> decodeText(const QByteArray& bytes, const QString& encoding) {
    const auto marked = QStringConverter::encodingForData(bytes);
    const bool isNamed = !marked && !encoding.isEmpty();
    QStringDecoder decoder(
        isNamed ? qPrintable(encoding)
                : QStringConverter::nameForEncoding(marked.value_or(QStringConverter::Utf8)),
        QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    if (text.contains(QChar::Null))
        return fail(Text::tr("it is not text, or is UTF-16 without a byte-order mark. Save it as "
                             "CSV in UTF-8, or as XLSX or ODS."));
    if (decoder.isValid() && !decoder.hasError())
        return text;
    if (marked)
        return fail(Text::tr(
            "its text is damaged: it is not in the encoding that its byte-order mark names."));
    return fail(Text::tr("its text is not in %1. Save it as UTF-8, or name its encoding with "
                         "--text-encoding, such as gbk or windows-1252.")
                    .arg(isNamed ? encoding : "UTF-8"));
}

Result<> checkEncoding(const QString& name) {
    if (name.isEmpty() || !QStringDecoder(qPrintable(name)).isValid())
        return fail(Text::tr("Unknown encoding \"%1\". Use one such as: %2.")
                        .arg(name, windowsEncodings().join(", ")));
    return {};
}

QString windowsEncodingOf(const QLocale& locale) {
    for (const auto& [encoding, starts] : codePages)
        for (const QString& start : starts.split(' ', Qt::SkipEmptyParts))
            if (locale.name().startsWith(start))
                return encoding;
    return codePages.front().first;
}

QStringList windowsEncodings() {
    QStringList names;
    for (const auto& page : codePages)
        names.append(page.first);
    return names;
}

} // namespace terrastage
