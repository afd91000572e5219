#pragma once

#include "core/scenario/Edit.h"
#include "core/sharing/Rows.h"

namespace terrastage {

/// All but its base.
Rows rowsOf(const Scenario& scenario);
/// What an edit puts into a scenario.
Rows rowsOf(Edit edit, const Scenario& scenario);

/// Encodes only the parts that differ.
RowChanges changesBetween(const Scenario& before, const Scenario& after);

/// The edit that brings in changed rows. A list is replaced whole, so it asks for that table's
/// others.
Edit editOf(const Rows& changed, const std::function<Rows(const std::string& table)>& rowsOfTable,
            const Scenario& scenario);

} // namespace terrastage
