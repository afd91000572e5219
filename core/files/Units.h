#pragma once

#include <QString>

#include <optional>

namespace terrastage {

enum class Dimension { None, Length, Mass, Duration, Speed, Angle };

/// In metres, kilograms, seconds, metres a second or degrees. Case, spaces and punctuation do not
/// count: `km/h` and `KMH` are the same. None for a name that is no unit of that dimension.
std::optional<double> sizeOfUnit(const QString& name, Dimension dimension);

/// Without case, spaces, brackets or punctuation: `Radius (m)` is `radiusm`.
QString plainHeading(const QString& heading);

} // namespace terrastage
