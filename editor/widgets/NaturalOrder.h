#pragma once

#include <QCollator>

namespace terrastage {

/// Puts 2 before 10, and ignores case. One is for one thread.
inline QCollator naturalOrder() {
    // The C locale's collator compares code points, whatever it is asked.
    QCollator collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
    collator.setNumericMode(true);
    collator.setCaseSensitivity(Qt::CaseInsensitive);
    return collator;
}

} // namespace terrastage
