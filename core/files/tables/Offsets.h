#pragma once

#include "core/basics/Time.h"
#include "core/geography/CoordinateSystem.h"
#include "core/terrain/Lattice.h"

namespace terrastage {

// What a person types to move something from where it is. Each gives none for other text.

/// A time with a sign, such as +3m or -10.
std::optional<Time> parseTimeShift(const QString& text);
/// Metres, or kilometres with km.
std::optional<double> parseLengthM(const QString& text);
/// Metres east and north: +200, -200, or a pair with a sign, such as +0, -50. A pair that is a
/// latitude and longitude on the terrain, or with no plus an x and y there, is a place instead.
std::optional<Vec2> parsePlaceShift(const QString& text, const CoordinateSystem& system,
                                    const Lattice& terrain);

} // namespace terrastage
