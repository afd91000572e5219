#pragma once

#include "core/statistics/Plot.h"

#include <span>

namespace terrastage {

// Each takes values in rising order.

/// The least value that at least this percentage of them does not exceed. There must be one.
double percentileOf(std::span<const double> sorted, double percent);
double percentWithin(std::span<const double> sorted, double most);

/// The outline of bars about 8 pixels wide, as percentages of all values.
QList<QPointF> histogramOf(std::span<const double> sorted, const Span& values, int widthPx);
QList<QPointF> percentilesOf(std::span<const double> sorted, const Span& percents, int widthPx);

} // namespace terrastage
