#pragma once

#include "core/basics/Result.h"

namespace terrastage {

/// Kilograms of TNT, from a number with kg, t, kt or Mt. With no unit it is in kilograms.
Result<double> parseYield(const QString& text);

/// In the largest of those units that it fills.
QString formatYield(double yieldKg);

} // namespace terrastage
