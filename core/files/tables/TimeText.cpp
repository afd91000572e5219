#include "core/files/tables/TimeText.h"

#include "core/basics/Numbers.h"

#include <QRegularExpression>

namespace terrastage {
namespace {

using Seconds = Result<double>;
constexpr double secondsInDay = 86'400;

QRegularExpressionMatch matchWhole(const QRegularExpression& pattern, const QString& text) {
    return pattern.match(text, 0, QRegularExpression::NormalMatch,
                         QRegularExpression::AnchorAtOffsetMatchOption);
}

double valueOf(const QRegularExpressionMatch& match, int group) {
    return parseNumber(match.captured(group)).value_or(0);
}

std::optional<double> withUnits(QString text) {
    for (const auto& [word, letter] : {std::pair("天", "D"),
                                       {"小时", "H"},
                                       {"分钟", "M"},
                                       {"分", "M"},
                                       {"毫秒", "MS"},
                                       {"秒", "S"}})
        text.replace(word, letter);
    static const QRegularExpression pattern(
        R"((?:(\d+\.?\d*) ?D(?:AYS?)? ?)?(?:(\d+\.?\d*) ?H(?:RS?|OURS?)? ?)?(?:(\d+\.?\d*) ?M(?!S)(?:INS?|INUTES?)? ?)?)"
        R"((?:(\d+\.?\d*) ?S(?:ECS?|ECONDS?)? ?)?(?:(\d+\.?\d*) ?MS)?$)");
    const auto match = matchWhole(pattern, text);
    if (match.lastCapturedIndex() < 1)
        return std::nullopt;
    return valueOf(match, 1) * secondsInDay + valueOf(match, 2) * 3600 + valueOf(match, 3) * 60 +
           valueOf(match, 4) + valueOf(match, 5) / 1000;
}

std::optional<Seconds> withColons(const QString& text, TwoPartTime twoParts) {
    static const QRegularExpression pattern(
        R"((\d+):([0-5]\d?(?:\.\d+(?!.*:))?|[6-9])(?::([0-5]?\d(?:\.\d+)?))? ?(AM|PM)?$)");
    const auto match = matchWhole(pattern, text);
    if (!match.hasMatch())
        return std::nullopt;
    const bool hasHours =
        match.hasCaptured(3) || match.hasCaptured(4) || twoParts == TwoPartTime::HoursMinutes;
    if (!hasHours && twoParts == TwoPartTime::Unknown)
        return fail(Text::tr("\"%1\" could be minutes and seconds, or hours and minutes. Write all "
                             "three parts; or, for a table, give --time-format mm:ss or hh:mm.")
                        .arg(text));
    if (!hasHours)
        return valueOf(match, 1) * 60 + valueOf(match, 2);
    const double hours = match.hasCaptured(4) ? std::fmod(valueOf(match, 1), 12) +
                                                    (match.captured(4) == "PM" ? 12 : 0)
                                              : valueOf(match, 1);
    return hours * 3600 + valueOf(match, 2) * 60 + valueOf(match, 3);
}

double secondsFromStart(const QDateTime& start, QDate day, double timeOfDayS,
                        std::optional<int> offsetS) {
    const QDateTime midnight(day, QTime(0, 0), Qt::OffsetFromUTC,
                             offsetS.value_or(start.offsetFromUtc()));
    return static_cast<double>(start.msecsTo(midnight)) / 1000 + timeOfDayS;
}

/// `251430ZDEC26`: day, time, zone letter, month, year.
std::optional<Seconds> dateTimeGroup(const QString& text, const QDateTime& start) {
    static const QRegularExpression pattern(
        R"((\d\d) ?([01]\d|2[0-3])([0-5]\d)([0-5]\d)? ?([A-Z]) ?([A-Z]{3}) ?(\d\d|\d{4})$)");
    const auto match = matchWhole(pattern, text);
    if (!match.hasMatch())
        return std::nullopt;
    const qsizetype zone =
        QStringView(u"YXWVUTSRQPONZABCDEFGHIKLM").indexOf(match.captured(5)); // J is local
    const QDate month = QLocale::c().toDate(match.captured(6), "MMM");
    const int year = match.captured(7).toInt();
    const QDate day(year < 100 ? 2000 + year : year, month.month(), match.captured(1).toInt());
    if (!day.isValid())
        return fail(Text::tr("\"%1\" is not a real date.").arg(text));
    return secondsFromStart(
        start, day, valueOf(match, 2) * 3600 + valueOf(match, 3) * 60 + valueOf(match, 4),
        zone < 0 ? std::nullopt : std::optional(static_cast<int>(zone - 12) * 3600));
}

Result<QDate> dateOf(const QRegularExpressionMatch& match) {
    const int first = match.captured(1).toInt();
    const int second = match.captured(3).toInt();
    const int third = match.captured(4).toInt();
    const bool isYearFirst = match.capturedLength(1) == 4;
    if (!isYearFirst && match.captured(2) != "." && first <= 12 && second <= 12 && first != second)
        return fail(
            Text::tr(
                "in \"%1\" either the day or the month could be first. Write dates as 2026-12-25.")
                .arg(match.captured()));
    const int year = third < 100 ? 2000 + third : third;
    const auto [day, month] = match.captured(2) == "." || first > 12 ? std::pair(first, second)
                                                                     : std::pair(second, first);
    const QDate date = isYearFirst ? QDate(first, second, third) : QDate(year, month, day);
    if (!date.isValid())
        return fail(Text::tr("\"%1\" is not a real date.").arg(match.captured()));
    return date;
}

/// `20 AUG 2025` or `AUGUST 20. 2025` as `2025-8-20`, with whatever follows it.
QString withMonthInDigits(const QString& text) {
    static const QRegularExpression pattern(
        R"(^(?:(\d\d?)[ .-]+([A-Z]{3})[A-Z]*|([A-Z]{3})[A-Z]*[ .]+(\d\d?)))"
        R"([ .-]+(\d{4}|\d\d)(?![\d:])\.?)");
    const auto match = pattern.match(text);
    if (!match.hasMatch())
        return text;
    const bool isDayFirst = match.hasCaptured(1);
    const int year = match.captured(5).toInt();
    return QString("%1-%2-%3")
               .arg(year < 100 ? 2000 + year : year)
               .arg(QLocale::c().toDate(match.captured(isDayFirst ? 2 : 3), "MMM").month())
               .arg(match.captured(isDayFirst ? 1 : 4)) +
           text.sliced(match.capturedEnd());
}

std::optional<Seconds> dateAndTime(const QString& text, const QDateTime& start) {
    static const QRegularExpression pattern(
        R"((\d{1,4})([-/.])(\d\d?)\2(\d{1,4})(?:[ T]+([\d:.]+(?: ?[AP]M)?))? ?(Z|UTC|([-+])(\d\d):?(\d\d)?)?$)");
    const auto match = matchWhole(pattern, text);
    if (!match.hasMatch())
        return std::nullopt;
    const auto date = dateOf(match);
    const auto timeOfDay =
        withColons(match.hasCaptured(5) ? match.captured(5) : "0:00", TwoPartTime::HoursMinutes);
    RETURN_IF_FAILED(date);
    if (!timeOfDay)
        return std::nullopt;
    // Spreadsheets keep a duration as a moment after their day 0.
    if (date->year() <= 1900)
        return static_cast<double>(QDate(1899, 12, 30).daysTo(*date)) * secondsInDay + **timeOfDay;
    const auto offsetS = static_cast<int>((match.captured(7) == "-" ? -60 : 60) *
                                          (valueOf(match, 8) * 60 + valueOf(match, 9)));
    return secondsFromStart(start, *date, **timeOfDay,
                            match.hasCaptured(6) ? std::optional(offsetS) : std::nullopt);
}

/// Long before the start means the next day, as in an exercise that runs past midnight.
double afterStart(double timeOfDayS, const QDateTime& start) {
    const double seconds = secondsFromStart(start, start.date(), timeOfDayS, std::nullopt);
    return seconds < -secondsInDay / 2 ? seconds + secondsInDay : seconds;
}

QString plainTime(const QString& text) {
    return text.normalized(QString::NormalizationForm_KC).simplified().toUpper().replace(',', '.');
}

Seconds onDate(double timeOfDayS, const TimeReading& reading) {
    static const QRegularExpression timeOfDay(R"([ T]+\d+:.*)");
    const auto midnight =
        dateAndTime(withMonthInDigits(plainTime(reading.date)).remove(timeOfDay), reading.start);
    if (!midnight)
        return fail(Text::tr("the date beside it, \"%1\", is not one such as 2026-12-25.")
                        .arg(reading.date));
    return midnight->map([&](double seconds) { return seconds + timeOfDayS; });
}

std::optional<Seconds> anyForm(QString text, const TimeReading& reading) {
    static const QRegularExpression elapsedMark(R"(^[HT] ?\+ ?)");
    // A spreadsheet drops the 0 of 0945.
    static const QRegularExpression fourDigits(R"(^([01]?\d|2[0-3])([0-5]\d)$)");
    const bool isClock =
        (reading.isClock || !reading.date.isEmpty()) && !text.contains(elapsedMark);
    text.remove(elapsedMark);
    if (isClock)
        text.replace(fourDigits, "\\1:\\2:00");
    if (const auto seconds = parseNumber(text))
        return isClock
                   ? fail(Text::tr("%1 is not a time of day. Write it as 09:45 or 0945.").arg(text))
                   : Seconds(*seconds);
    if (const auto seconds = withUnits(text))
        return *seconds;
    const bool hoursAreImplied = isClock && reading.twoParts == TwoPartTime::Unknown;
    if (auto seconds =
            withColons(text, hoursAreImplied ? TwoPartTime::HoursMinutes : reading.twoParts))
        return seconds->and_then([&](double value) -> Seconds {
            if (isClock && !reading.date.isEmpty())
                return onDate(value, reading);
            return isClock || text.endsWith('M') ? afterStart(value, reading.start) : value;
        });
    const auto dated = dateAndTime(withMonthInDigits(text), reading.start);
    return dated ? dated : dateTimeGroup(text, reading.start);
}

Seconds secondsOf(const QString& text, const TimeReading& reading) {
    const auto seconds = anyForm(plainTime(text), reading);
    return seconds.value_or(
        fail(Text::tr("\"%1\" is not a time. Write seconds, or 1m30s, or 00:01:30.").arg(text)));
}

} // namespace

Result<Time> parseTime(const QString& text, const TimeReading& reading) {
    const Seconds seconds = secondsOf(text, reading);
    RETURN_IF_FAILED(seconds);
    if (*seconds < 0 || *seconds > toSeconds(latestTime))
        return fail(Text::tr("\"%1\" is not within 0 to 30 days of the scenario's start, %2.")
                        .arg(text, reading.start.toString(Qt::ISODate)));
    return fromSeconds(*seconds);
}

bool isPlainNumber(const QString& text) {
    return std::ranges::all_of(text, [](QChar letter) {
        return letter.isDigit() || letter.isSpace() || QStringView(u".,'").contains(letter);
    });
}

QTimeZone parseTimeZone(const QString& text) {
    static const QRegularExpression offset(R"(^(?:Z|ZULU|UTC|GMT)? ?(?:([-+])(\d\d?):?(\d\d)?)?$)");
    const auto match = offset.match(plainTime(text).replace(QChar(0x2212), '-'));
    if (text.isEmpty() || !match.hasMatch())
        return QTimeZone::isTimeZoneIdAvailable(text.toUtf8()) ? QTimeZone(text.toUtf8())
                                                               : QTimeZone();
    return QTimeZone(static_cast<int>((match.captured(1) == "-" ? -60 : 60) *
                                      (valueOf(match, 2) * 60 + valueOf(match, 3))));
}

Result<> checkTimeForm(const QString& text) {
    return secondsOf(text, {.start = QDateTime::fromSecsSinceEpoch(0, Qt::UTC)}).map([](double) {});
}

} // namespace terrastage
