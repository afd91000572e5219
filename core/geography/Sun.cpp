#include "core/geography/Sun.h"

namespace terrastage {

namespace {

double daysSince2000(const QDateTime& moment) {
    const QDateTime epoch(QDate(2000, 1, 1), QTime(12, 0), Qt::UTC);
    return static_cast<double>(epoch.msecsTo(moment)) / 86'400'000;
}

double sine(double angleDegrees) {
    return std::sin(radians(angleDegrees));
}

/// From a longitude and a latitude on the ecliptic, in degrees.
Vec3 localDirection(const LatLon& place, double days, double longitude, double latitude) {
    using Turn = Eigen::AngleAxisd;
    const double sidereal = radians(280.46062 + 360.98564737 * days + place.lon);
    const Vec3 onEcliptic =
        Turn(radians(longitude), Vec3::UnitZ()) * Vec3(sine(90 - latitude), 0, sine(latitude));
    const Vec3 upEastNorth = Turn(radians(place.lat), Vec3::UnitY()) *
                             Turn(-sidereal, Vec3::UnitZ()) * Turn(radians(23.439), Vec3::UnitX()) *
                             onEcliptic;
    return {upEastNorth.y(), upEastNorth.z(), upEastNorth.x()};
}

} // namespace

// The Astronomical Almanac's low-precision formulae.
Vec3 sunDirection(const LatLon& place, const QDateTime& moment) {
    const double days = daysSince2000(moment);
    const double anomaly = 357.528 + 0.9856003 * days;
    return localDirection(
        place, days, 280.460 + 0.9856474 * days + 1.915 * sine(anomaly) + 0.020 * sine(2 * anomaly),
        0);
}

Vec3 moonDirection(const LatLon& place, const QDateTime& moment) {
    const double days = daysSince2000(moment);
    return localDirection(place, days,
                          218.32 + 13.176396 * days + 6.29 * sine(134.9 + 13.064993 * days) -
                              1.27 * sine(259.2 - 11.316506 * days) +
                              0.66 * sine(235.7 + 24.381498 * days),
                          5.13 * sine(93.3 + 13.229350 * days));
}

QDateTime midMorning(const LatLon& place) {
    const auto zoneHours = static_cast<int>(std::lround(place.lon / 15));
    const QDate day = place.lat >= 0 ? QDate(2025, 8, 20) : QDate(2025, 2, 20);
    return {day, QTime(9, 0), Qt::OffsetFromUTC, 3600 * zoneHours};
}

} // namespace terrastage
