#pragma once

#include "core/basics/Result.h"

#include <QString>

#include <optional>

namespace terrastage {

// Numbers in files and on the command line, which never follow the user's locale.

/// A finite number with a decimal point; nothing else may be in the text.
std::optional<double> parseNumber(const QString& text);
/// Its error gives the limits.
Result<double> parseWithin(const QString& text, double least, double most, bool whole);

/// The shortest text that reads back as the same number.
QString formatNumber(double value);

QString formatFixed(double value, int decimals);

} // namespace terrastage
