#include "core/basics/Cells.h"

#include <QRegularExpression>

namespace terrastage {

namespace {

/// Text that is guarded already gets another apostrophe, so that it too comes back as it was.
bool needsGuard(const QString& text) {
    static const QRegularExpression formula(R"(^'*\s*[=+\-@])");
    return formula.match(text).hasMatch();
}

} // namespace

QString csvLine(const QStringList& cells) {
    static const QRegularExpression special(R"([",;\t\r\n])");
    QStringList quoted;
    for (QString cell : cells)
        quoted.append(cell.contains(special) ? '"' + cell.replace('"', "\"\"") + '"' : cell);
    return quoted.join(',') + '\n';
}

QString guardText(const QString& text) {
    return needsGuard(text) ? '\'' + text : text;
}

QString unguardText(const QString& text) {
    return text.startsWith('\'') && needsGuard(text) ? text.sliced(1) : text;
}

} // namespace terrastage
