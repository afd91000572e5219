#pragma once

#include "core/basics/Result.h"
#include "core/basics/Time.h"

#include <QDateTime>

namespace terrastage {

enum class TwoPartTime { Unknown, MinutesSeconds, HoursMinutes };

struct TimeReading {
    TwoPartTime twoParts = TwoPartTime::Unknown;
    bool isClock = false; ///< Whether `14:30:00` is a time of day.
    QDateTime start = {}; ///< Of time 0. Times of day are in its zone.
};

/// `90`, `1m30s`, `00:01:30`, `H+00:01:30`, a date with a time, or a date-time group.
Result<Time> parseTime(const QString& text, const TimeReading& reading);

/// Whatever can be found wrong with a time before the start is known.
Result<> checkTimeForm(const QString& text);

} // namespace terrastage
