#pragma once

#include "core/files/elevation/RasterFormats.h"

namespace terrastage {

/// Opens a text grid by the headings of its columns. GDAL knows a few, and for any other takes the
/// columns as x, y and z. None for a file with no such header. Messages name `path`.
std::optional<Result<ElevationRaster>> openHeadedXyz(const QString& gdalPath, const QString& path);

} // namespace terrastage
