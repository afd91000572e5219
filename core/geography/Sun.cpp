#include "core/geography/Sun.h"

namespace terrastage {

// The Astronomical Almanac's low-precision formulae.
Vec3 sunDirection(const LatLon& place, const QDateTime& moment) {
    const QDateTime epoch(QDate(2000, 1, 1), QTime(12, 0), Qt::UTC);
    const double days = static_cast<double>(epoch.msecsTo(moment)) / 86'400'000;
    const double anomaly = radians(357.528 + 0.9856003 * days);
    const double longitude = radians(280.460 + 0.9856474 * days + 1.915 * std::sin(anomaly) +
                                     0.020 * std::sin(2 * anomaly));
    const double sidereal = radians(280.46062 + 360.98564737 * days + place.lon);

    using Turn = Eigen::AngleAxisd;
    const Vec3 onEcliptic(std::cos(longitude), std::sin(longitude), 0);
    const Vec3 upEastNorth = Turn(radians(place.lat), Vec3::UnitY()) *
                             Turn(-sidereal, Vec3::UnitZ()) * Turn(radians(23.439), Vec3::UnitX()) *
                             onEcliptic;
    return {upEastNorth.y(), upEastNorth.z(), upEastNorth.x()};
}

QDateTime midMorning(const LatLon& place) {
    const auto zoneHours = static_cast<int>(std::lround(place.lon / 15));
    const QDate day = place.lat >= 0 ? QDate(2025, 8, 20) : QDate(2025, 2, 20);
    return {day, QTime(9, 0), Qt::OffsetFromUTC, 3600 * zoneHours};
}

} // namespace terrastage
