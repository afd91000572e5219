#pragma once

#include "core/basics/Result.h"
#include "core/statistics/Run.h"

namespace terrastage {

/// A run's statistics as JSON, or each beside its definition. Its caveats become warnings.
Result<> printFrameFigures(const Run& run, bool asJson);

} // namespace terrastage
