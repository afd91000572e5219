#pragma once

#include "core/scenario/Edit.h"
#include "core/scenario/tables/Rows.h"

namespace terrastage {

/// All but its base.
Rows rowsOf(const Scenario& scenario);
/// What an edit puts into a scenario.
Rows rowsOf(Edit edit, const Scenario& scenario);
/// One row, or all of its table where that is a list.
Rows rowsOfSameThing(const RowKey& key, const Scenario& scenario);

/// Encodes only the parts that differ.
RowChanges changesBetween(const Scenario& before, const Scenario& after);
/// Of an edit that has been made.
RowChanges rowChangesOfEdit(const Edit& inverse, const Scenario& scenario);

/// The edit that brings in changed rows. A list is replaced whole, so it asks for that table's
/// others.
Edit editOf(const Rows& changed, const std::function<Rows(const std::string& table)>& rowsOfTable,
            const Scenario& scenario);
/// The same, where the scenario has all the other rows.
Edit editOf(const Rows& changed, const Scenario& scenario);

} // namespace terrastage
