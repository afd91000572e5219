#include "core/basics/Numbers.h"

#include <QLocale>

#include <charconv>
#include <cmath>

namespace terrastage {

std::optional<double> parseNumber(const QString& text) {
    QByteArray bytes = text.trimmed().replace(QChar(0x2212), '-').toUtf8();
    if (bytes.startsWith('+') && !bytes.startsWith("+-"))
        bytes.remove(0, 1);
    double value = 0;
    const auto [end, error] = std::from_chars(bytes.cbegin(), bytes.cend(), value);
    if (error != std::errc() || end != bytes.cend() || !std::isfinite(value))
        return std::nullopt;
    return value;
}

Result<double> parseWithin(const QString& text, double least, double most, bool whole) {
    const auto value = parseNumber(text);
    if (value && *value >= least && *value <= most && (!whole || *value == std::floor(*value)))
        return *value;
    return fail((whole ? Text::tr("\"%1\" is not a whole number from %2 to %3.")
                       : Text::tr("\"%1\" is not a number from %2 to %3."))
                    .arg(text, formatNumber(least), formatNumber(most)));
}

QString formatNumber(double value) {
    return QString::number(value, 'f', QLocale::FloatingPointShortest);
}

QString formatFixed(double value, int decimals) {
    return QString::number(value, 'f', decimals);
}

} // namespace terrastage
