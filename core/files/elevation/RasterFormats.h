#pragma once

#include "core/geography/Gdal.h"

namespace terrastage {

/// A grid, and what its file says of it in ways that GDAL does not pass on.
struct ElevationRaster {
    GDALDatasetUniquePtr dataset;
    bool isInDegrees = false; ///< Though it may name no coordinate system.
    bool holdsDepths = false; ///< Its values count downward.
    QString unit = {};
};

/// Opens the grid in a file, with the quirks of its format smoothed over: headerless 16-bit height
/// maps, containers of several grids, XYZ columns in any order, and formats whose readers would not
/// notice a missing end.
Result<ElevationRaster> openElevationRaster(const QString& path, const QString& layer);

} // namespace terrastage
