#pragma once

#include "core/files/elevation/GridPlan.h"
#include "core/files/elevation/Voids.h"
#include "core/scenario/Scenario.h"

namespace terrastage {

struct ImportedElevation {
    Scenario scenario;
    QStringList warnings;
};

/// For whoever has not asked for the sea that an import has made.
QString remarkOnSea();

/// Makes a bare scenario of elevation files. Ground that is level at 0 over a wide area becomes
/// sea.
Result<ImportedElevation> importElevation(const ElevationOptions& options,
                                          const Progress& progress = {});

/// A quick look at the same files, before any crop.
struct ElevationPreview {
    Lattice lattice;      ///< Of the thinned heights, in the first file's own coordinates.
    Grid<float> heightsM; ///< NaN for voids.
    double cellOnGroundM = 0;
    QString systemName;
    QString unitName;
    int bandCount = 1;
    double voidShare = 0;
    QStringList warnings;
};

Result<ElevationPreview> previewElevation(ElevationOptions options, int longestSide);

/// What importElevation would make, without reading the heights.
Result<GridPlan> planElevation(const ElevationOptions& options);

} // namespace terrastage
