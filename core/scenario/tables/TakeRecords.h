#pragma once

#include "core/scenario/tables/ScenarioTables.h"

namespace terrastage {

/// The takes, which several tables hold between them.
extern const Part* const takesPart;

/// The inputs that a branch has from its parent, which a file holds only once. None for any other
/// take, or for the rows that stations share, which must each stand alone.
Take inheritedBy(const Take& take, const Scenario& scenario, const Tables& package);

/// The one that a row's column `take` names.
Result<Take*> takeOf(const Record& record, Scenario& scenario);

} // namespace terrastage
