#pragma once

#include "core/files/elevation/RasterFormats.h"

namespace terrastage {

/// How a file's values stand for heights.
struct VerticalAxis {
    double metresPerUnit = 1;
    bool pointsDown = false;
    bool startsAtEllipsoid = false;

    /// For people.
    QString describe() const;
};

/// The unit is the first that is stated: by `unit`, by the system that the user has `given`, by the
/// band, or by the file's `own` system. Either system may be empty. With none it is the metre,
/// unless that is in doubt.
Result<VerticalAxis> findVerticalAxis(const ElevationRaster& raster, GDALRasterBand& band,
                                      const QString& unit, const OGRSpatialReference& given,
                                      const OGRSpatialReference& own);

/// Finds the unit in text such as `meters above sea level`, and gives its size.
std::optional<double> heightUnitIn(const QString& text);

} // namespace terrastage
