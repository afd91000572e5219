#pragma once

#include "core/scenario/tables/ScenarioTables.h"

namespace terrastage {

/// The takes, which several tables hold between them.
extern const Part* const takesPart;

/// The one that a row's column `take` names.
Result<Take*> takeOf(const Record& record, Scenario& scenario);

} // namespace terrastage
