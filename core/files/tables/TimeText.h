#pragma once

#include "core/basics/Result.h"
#include "core/basics/Time.h"

#include <QDateTime>
#include <QTimeZone>

namespace terrastage {

enum class TwoPartTime { Unknown, MinutesSeconds, HoursMinutes };

struct TimeReading {
    TwoPartTime twoParts = TwoPartTime::Unknown;
    bool isClock = false; ///< Whether `14:30:00` is a time of day.
    QDateTime start = {}; ///< Of time 0. Times of day are in its zone.
    QString date = {};    ///< As typed in another cell. With one, `14:30` is a time of that day.
};

/// `90`, `1m30s`, `00:01:30`, `H+00:01:30`, a date with a time, or a date-time group.
Result<Time> parseTime(const QString& text, const TimeReading& reading);

/// Digits, with any marks that group them or start their decimals.
bool isPlainNumber(const QString& text);

/// `Z`, `UTC`, `UTC+2`, `-05:00` or `Europe/Berlin`. Not valid for anything else.
QTimeZone parseTimeZone(const QString& text);

/// Whatever can be found wrong with a time before the start is known.
Result<> checkTimeForm(const QString& text);

} // namespace terrastage
