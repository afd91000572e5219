#pragma once

#include "core/basics/Result.h"
#include "core/statistics/Plot.h"

namespace terrastage {

constexpr int savedChartWidthPx = 900;

Result<> checkChartPath(const QString& path);
/// As a PNG or an SVG, with its title.
Result<> saveChart(const Plot& plot, const QString& path);

} // namespace terrastage
