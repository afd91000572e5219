#pragma once

#include "core/statistics/Findings.h"
#include "viewport/renderer/Flight.h"

namespace terrastage {

/// Zheng et al.'s frame rates against the count of debris, over 524,288 triangles: see
/// docs/performance.md.
Result<Findings> compareBursts(const FlightPlan& given, const Progress& progress);

} // namespace terrastage
