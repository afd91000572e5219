#pragma once

#include "core/files/package/PackageTables.h"
#include "core/terrain/base/BaseGround.h"

namespace terrastage {

/// Makes a new GeoPackage with the raster `elevation` and the pyramid above it.
Result<GDALDatasetUniquePtr> createPackage(const QString& path,
                                           const std::shared_ptr<const BaseGround>& base,
                                           const QString& wkt, const Progress& progress);

/// Reads tiles from a package as they are needed, and keeps it open for that.
Result<std::unique_ptr<TileSource>> openPackageTiles(const QString& path, const Lattice& lattice);

} // namespace terrastage
