#pragma once

#include "core/basics/Progress.h"
#include "core/statistics/Findings.h"

namespace terrastage {

// Chen and Zhao's experiments, on 1 km square of 522,242 triangles: see docs/performance.md.

/// With 5 changes, of which 2 can be folded.
Result<Findings> timeExtractionByRegions(const Progress& progress);

/// With 6 regions, and a fifth of the changes foldable.
Result<Findings> timeExtractionByChanges(const Progress& progress);

} // namespace terrastage
