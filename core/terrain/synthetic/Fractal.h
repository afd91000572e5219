#pragma once

#include "core/terrain/base/BaseGround.h"

namespace terrastage {

struct FractalSettings {
    Hash seed = 1;
    int samples = 1025;
    double cellM = 10;
    double relief = 1; ///< Scales all heights above the lowest.
};

/// Square hill country by seeded midpoint displacement, which goes on below the grid on demand.
Result<std::shared_ptr<const BaseGround>> makeFractalGround(const FractalSettings& settings,
                                                            const Progress& progress = {});

} // namespace terrastage
