#pragma once

#include "core/basics/Grid.h"

namespace terrastage {

struct VoidCount {
    std::int64_t inside = 0;  ///< With data all round.
    std::int64_t outside = 0; ///< Joined to the grid's edge.
};

/// Voids are NaN.
VoidCount countVoids(const Grid<float>& heightsM);

/// Spans voids with a membrane, which has neither peaks nor pits. Needs at least one height.
void fillVoids(Grid<float>& heightsM);

} // namespace terrastage
