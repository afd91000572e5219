#pragma once

#include "core/mesh/Mesh.h"
#include "core/world/Viewshed.h"
#include "core/world/World.h"

namespace terrastage {

struct DemExportOptions {
    std::optional<double> cellM = {}; ///< By default the base grid's.
    std::optional<Box2> crop = {};
};

/// The ground at a time, as a GeoTIFF.
Result<> exportDem(const QString& path, const World& world, Time time,
                   const DemExportOptions& options, const Progress& progress = {});

/// On the grid that `exportDem` would have: 1 where the target is seen, and otherwise 0.
Result<> exportViewshed(const QString& path, const World& world, Time time,
                        const ViewshedQuestion& question, const DemExportOptions& options,
                        const Progress& progress = {});

/// Wavefront OBJ, in the scenario's coordinates.
QByteArray meshAsObj(const Mesh& mesh);

QByteArray graphAsJson(const World& world);

} // namespace terrastage
