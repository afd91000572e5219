#pragma once

#include "core/basics/Maths.h"

#include <QStringList>

#include <optional>

namespace terrastage {

enum class HeightEncoding { TerrainRgb, Terrarium };

/// How to read elevation files. What is left out comes from the files.
struct ElevationOptions {
    QStringList files;
    int band = 1;
    QString crs = {};
    QString unit = {};             ///< Of the heights, as sizeOfUnit names it.
    std::optional<Box2> crop = {}; ///< In the files' own coordinates.
    std::optional<double> cellM = {};

    // For height maps: what 0 and the type's maximum stand for, or how the colours hold the height.
    std::optional<std::pair<double, double>> range = {};
    std::optional<HeightEncoding> encoding = {};

    QString layer = {}; ///< Where a file holds several grids.
};

} // namespace terrastage
