#pragma once

#include "core/statistics/Findings.h"
#include "viewport/renderer/Flight.h"

namespace terrastage {

// Wang et al.'s experiments, on synthetic ground and with their raw Loop rule: see
// docs/performance.md.

Result<Findings> compareOnTheTour(const FlightPlan& given, const Progress& progress);
Result<Findings> compareOverDepths(const FlightPlan& given, const Progress& progress);
Result<Findings> compareThresholds(const FlightPlan& given, const Progress& progress);

} // namespace terrastage
