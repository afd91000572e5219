#pragma once

#include "core/files/tables/TableImport.h"

namespace terrastage {

/// A row for each point, in any order, and an actor for each id. An actor that the scenario has
/// keeps its other settings.
const TableKind& tableOfTracks();

/// A table, GPX or KML. `kind` is for tracks that name none.
Result<Edit> importTracks(const QString& path, const Scenario& scenario, const QString& kind = {},
                          const TimeReading& times = {}, const TableOptions& options = {});

} // namespace terrastage
