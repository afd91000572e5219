#pragma once

#include "core/geography/CoordinateSystem.h"

#include <QDateTime>

namespace terrastage {

/// Where ground with no coordinate system is taken to be, for its light.
constexpr LatLon nominalPlace{45, 0};

/// The unit vector to the sun: east, north, up. Good to about a degree.
Vec3 sunDirection(const LatLon& place, const QDateTime& moment);

/// The same for the moon, to about two degrees.
Vec3 moonDirection(const LatLon& place, const QDateTime& moment);

/// Nine o'clock in the place's nautical time zone, on a day of that hemisphere's summer.
QDateTime midMorning(const LatLon& place);

} // namespace terrastage
