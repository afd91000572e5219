#pragma once

#include "core/history/FootprintIndex.h"
#include "core/scenario/earthworks/Earthwork.h"

namespace terrastage {

/// Keeps repeated blasts from digging a shaft or heaping a tower: where craters of its own size
/// have been, a crater only turns the ground over. docs/methods.md gives the rule.
struct Churn {
    /// The last far larger crater, or other earthwork, under the crater's centre.
    struct Bed {
        Time time;
        std::string id;
    };

    /// Null for the first ground.
    static const PastChange* bedUnder(const Earthwork& earthwork,
                                      std::span<const FootprintIndex::Met> met);
    /// None for an earthwork that keeps its full size.
    static std::optional<Churn> of(const Earthwork& earthwork,
                                   std::span<const FootprintIndex::Met> met, const PastChange* bed);

    /// The rise over the first ground that a spot is left with. The bed left it at `bedM` and it
    /// now has `oldM`; flattening would leave `flattenedM`, and a lone crater would then add
    /// `raiseM`.
    double riseM(double bedM, double oldM, double flattenedM, double raiseM) const;

    std::optional<Bed> bed;
    double ownDepthM = 0;
    double deepestOnBedM = 0;
    double deepestM = 0;
};

} // namespace terrastage
