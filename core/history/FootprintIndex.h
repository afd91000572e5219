#pragma once

#include "core/terrain/Patch.h"

#include <map>
#include <unordered_map>

namespace terrastage {

/// What a change needs to know of an earlier one that it meets. It is kept flat, because a target
/// area has thousands on one spot and each new one reads them all.
struct PastChange {
    Footprint footprint;
    const Change* change = nullptr;
    Hash stamp = 0;
    std::uint32_t order = 0;
    bool isBlast = false;
    bool isChurned = false;
    double depthM = 0; ///< How far it alone would dig or heap.
    float fringeM = 0; ///< Past its footprint: a sample moves the ground as far as its neighbours.
    float hollowM = 0; ///< The radius within which it can lower the ground.
    float lowersM = 0; ///< At most. If it is churned, that is with all others that are.
    float raisesM = 0; ///< Likewise.
};

/// Finds the earlier changes under a new one. It has a loose grid for each class of size.
class FootprintIndex {
public:
    struct Met {
        const PastChange* past;
        double gapM;
    };

    void add(const PastChange& past);
    /// Those that come within their fringe of a footprint, in no order. Valid until the next call.
    const std::vector<Met>& near(const Footprint& footprint);

private:
    struct SizeClass {
        double reachM = 0; ///< Of any member's fringe, from its centre.
        std::unordered_map<Hash, std::vector<PastChange>> cells;
    };

    std::map<double, SizeClass> m_classes; ///< By the side of their cells.
    std::vector<Met> m_met;
};

} // namespace terrastage
