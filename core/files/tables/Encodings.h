#pragma once

#include "core/basics/Result.h"

#include <QLocale>

namespace terrastage {

/// By its byte-order mark, or else in the named encoding, or else as UTF-8. Nothing is guessed.
Result<QString> decodeText(const QByteArray& bytes, const QString& encoding);

Result<> checkEncoding(const QString& name);

/// What Windows programs save text in, where that language is spoken.
QString windowsEncodingOf(const QLocale& locale);
/// Every answer of that.
QStringList windowsEncodings();

} // namespace terrastage
