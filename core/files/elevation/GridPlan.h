#pragma once

#include "core/files/elevation/ElevationFile.h"
#include "core/geography/CoordinateSystem.h"

namespace terrastage {

/// The grid that a set of elevation files becomes.
struct GridPlan {
    CoordinateSystem system;
    Lattice lattice;
    bool keepsSamples = false; ///< The files' samples are the grid's, and need no resampling.
    double sourceCellM = 0;    ///< On the ground, in the finest file.
};

/// Keeps a projected system in metres that is true to scale, and otherwise takes the UTM zone of
/// the centre.
Result<GridPlan> planGrid(const std::vector<ElevationFile>& files, std::optional<double> cellM);

/// The outline of a file's outermost samples, in another system. An empty one leaves it in its own.
Result<std::vector<Vec2>> outlineOf(const ElevationFile& file, const QString& wkt);

} // namespace terrastage
