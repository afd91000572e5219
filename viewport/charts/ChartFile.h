#pragma once

#include "core/basics/Result.h"
#include "core/statistics/Plot.h"

namespace terrastage {

/// How a chart is saved.
struct ChartPage {
    static constexpr int leastWidth = 400;
    static constexpr int leastHeight = 260;

    int width = 900;
    int height = 400;
    bool isLight = false; ///< For print.

    Result<> check() const;
};

Result<> checkChartPath(const QString& path);
/// As a PNG or an SVG, with its title. On a larger page the lettering is larger too.
Result<> saveChart(const Plot& plot, const QString& path, const ChartPage& page);

} // namespace terrastage
