#pragma once

#include "core/basics/Grid.h"

namespace terrastage {

/// Where water runs: each sample drains to one neighbour, and through any hollow to an outlet.
struct Drainage {
    std::vector<int> receivers; ///< An outlet is its own.
    std::vector<int> upstream;  ///< Every sample comes after its receiver.
    std::vector<float> areas;   ///< In cells, the sample's own included.
};

/// Outlets are the samples at or below `outletM`.
Drainage drain(const Grid<float>& heightsM, float outletM);

/// Cuts valleys by the stream power law, solved implicitly (Braun and Willett 2013), and lets steep
/// slopes creep. `upliftM` is added in each step.
void erode(Grid<float>& heightsM, const Grid<float>& upliftM, float outletM, float strength,
           float creep, int steps);

} // namespace terrastage
