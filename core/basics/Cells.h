#pragma once

#include <QStringList>

namespace terrastage {

/// Quotes the cells that need it, and ends the line.
QString csvLine(const QStringList& cells);

/// Stops a spreadsheet from running text as a formula, with a leading apostrophe.
QString guardText(const QString& text);
QString unguardText(const QString& text);

} // namespace terrastage
