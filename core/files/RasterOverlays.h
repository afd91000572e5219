#pragma once

#include "core/files/RegionFiles.h"

class GDALDataset;

namespace terrastage {

/// Lays a band of classes over the scenario's land cover.
Result<Edit> importLandCover(GDALDataset& file, const Scenario& scenario,
                             const RegionImportOptions& options);

/// The values that a band has on the terrain.
Result<QStringList> classesIn(GDALDataset& file, const Scenario& scenario,
                              const RegionImportOptions& options);

/// What a picture cannot say for itself.
struct DrapeOptions {
    QString crs = {};
    QString layer = {};
};

/// An aerial or satellite picture. One that does not say where it lies is stretched over the
/// terrain.
Result<Edit> importDrape(const QString& path, const Scenario& scenario,
                         const DrapeOptions& options = {}, const Progress& progress = {});

} // namespace terrastage
