#pragma once

#include "core/history/Churn.h"

namespace terrastage {

/// The coarsest level on which this width is 16 cells or more. Wide things go on toward the base
/// grid's own level, up to 128 cells.
int levelFor(double widthM, const Lattice& lattice);

/// The samples that a change replaces in the ground that it meets: those of its own level
/// within its footprint, and finer ones where it flattens them.
Patch digPatch(const Change& change, SculptorMaker prepare, const Dig& dig, const Churn* churn,
               const Ground& before);

} // namespace terrastage
