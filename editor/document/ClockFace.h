#pragma once

#include "core/files/tables/TimeText.h"

namespace terrastage {

/// Shows and reads the scenario's times, as elapsed time or as the time of day.
struct ClockFace {
    QDateTime start;
    bool showsTimeOfDay = false;

    /// What it shows at time 0.
    Time origin() const {
        return std::chrono::milliseconds(showsTimeOfDay ? start.time().msecsSinceStartOfDay() : 0);
    }

    /// After the first day, a time of day has its date.
    QString format(Time time, int decimals = 1) const {
        constexpr std::chrono::days day(1);
        const Time shown = origin() + time;
        if (!showsTimeOfDay || shown < day)
            return formatClock(shown, decimals);
        return start.date().addDays(shown / day).toString(Qt::ISODate) + ' ' +
               formatClock(shown % day, decimals);
    }

    Result<Time> parse(const QString& text) const {
        return parseTime(text,
                         {showsTimeOfDay ? TwoPartTime::HoursMinutes : TwoPartTime::MinutesSeconds,
                          showsTimeOfDay, start});
    }
};

} // namespace terrastage
