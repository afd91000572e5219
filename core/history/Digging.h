#pragma once

#include "core/scenario/earthworks/Earthwork.h"

namespace terrastage {

/// The coarsest level on which this width is 16 cells or more. Wide things go on toward the base
/// grid's own level, up to 128 cells.
int levelFor(double widthM, const Lattice& lattice);

/// The samples that an earthwork replaces in the ground that it meets: those of its own level
/// within its footprint, and finer ones where it flattens them.
Patch digPatch(const Earthwork& earthwork, const Ground& before);

} // namespace terrastage
