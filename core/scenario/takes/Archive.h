#pragma once

#include "core/scenario/Edit.h"

namespace terrastage {

// Looks after the revisions and outcomes that a file holds for its takes.

/// Pins each take that names no plan to the present one, and closes it. Those of format 1 name
/// none, nor does one that another program has added. One that an `earlier` reading of the same
/// file has pinned keeps that plan.
void migrateTakes(Scenario& stored, const Scenario* earlier = nullptr);

/// Makes a branch a take of its own if a merge has given its parent another past, which the branch
/// would inherit in a file.
void detachDivergedBranches(Scenario& stored);
/// Fails if a revision that a take needs is not there.
Result<> checkRevisions(const Scenario& stored);

/// Names a take's outcome by all that decides it, so that one never outlives its inputs.
std::string outcomeIdOf(const Take& take, const Scenario& stored);
/// Adds the revisions and outcomes that only `other` has.
void addArchive(Scenario& stored, const Scenario& other);
/// Drops those that no take needs. A shared scenario keeps all: another station may need them.
void pruneArchive(Scenario& stored);

} // namespace terrastage
