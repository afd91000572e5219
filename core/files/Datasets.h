#pragma once

#include "core/geography/Gdal.h"

#include <QRegularExpression>

namespace terrastage {

// Finds the vectors and rasters in what people download: a file, a geodatabase's folder, a .gz, or
// a .zip or .tar of any of those.

/// GDAL's names for the datasets that a path holds. `flags` are GDAL_OF_*.
Result<QStringList> datasetsIn(const QString& path, unsigned flags);

/// GDAL's name for the one raster that is meant. Among several, that is the one that `layer` names,
/// or else the only one whose name is `likely`.
Result<QString> findRaster(const QString& path, const QString& layer,
                           const QRegularExpression& likely = QRegularExpression("^$"));

/// `crs` if it is given, else the raster's own system or that of its control points, else that of a
/// .prj file beside it. Empty where there is none.
Result<OGRSpatialReference> systemOfRaster(GDALDataset& raster, const QString& crs);

} // namespace terrastage
