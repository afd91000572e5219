#include "core/basics/Time.h"

#include <utility>

namespace terrastage {

QString formatClock(Time time, int decimals) {
    const std::chrono::hh_mm_ss parts(time);
    const auto padded = [](qint64 value, int width) {
        return QString("%1").arg(value, width, 10, QChar('0'));
    };
    QString text = padded(parts.hours().count(), 2) + ':' + padded(parts.minutes().count(), 2) +
                   ':' + padded(parts.seconds().count(), 2);
    if (decimals > 0)
        text += '.' + padded(parts.subseconds().count(), 6).left(decimals);
    return text;
}

double Stopwatch::lapMs() {
    const auto now = std::chrono::steady_clock::now();
    return std::chrono::duration<double, std::milli>(now - std::exchange(m_start, now)).count();
}

} // namespace terrastage
