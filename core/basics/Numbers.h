#pragma once

#include <QString>

#include <optional>

namespace terrastage {

// Numbers in files and on the command line, which never follow the user's locale.

/// A finite number with a decimal point; nothing else may be in the text.
std::optional<double> parseNumber(const QString& text);

/// The shortest text that reads back as the same number.
QString formatNumber(double value);

QString formatFixed(double value, int decimals);

} // namespace terrastage
