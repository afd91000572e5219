#pragma once

#include "core/geography/Gdal.h"

namespace terrastage {

/// Opens the grid in a file, with the quirks of its format smoothed over: headerless 16-bit height
/// maps, containers of several grids, and formats whose readers would not notice a missing end.
Result<GDALDatasetUniquePtr> openElevationRaster(const QString& path);

/// Whether a grid that names no coordinate system says elsewhere that it is in degrees.
bool declaresDegrees(GDALDataset& dataset);

} // namespace terrastage
