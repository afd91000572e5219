#pragma once

#include "core/files/RegionFiles.h"

namespace terrastage {

// Lines and buildings from any vector file. Of the options, these read the layers, the coordinate
// system, the encoding and the width.

/// A feature's fields `kind`, `width_m` and `name` count where it has them. `kind` is for the rest.
Result<Edit> importLines(const QString& path, const Scenario& scenario,
                         const RegionImportOptions& options, LineKind kind);

/// A feature's height, storeys and name count where it has them, under their usual field names.
Result<Edit> importBuildings(const QString& path, const Scenario& scenario,
                             const RegionImportOptions& options);

} // namespace terrastage
