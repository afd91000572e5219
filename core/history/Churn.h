#pragma once

#include "core/scenario/earthworks/Earthwork.h"

namespace terrastage {

/// Keeps repeated blasts from digging a shaft or heaping a tower: where craters of its own size
/// have been, a crater only turns the ground over. docs/methods.md gives the rule.
class Churn {
public:
    /// None for an earthwork that keeps its full size.
    static std::optional<Churn> of(const Earthwork& earthwork, const Ground& before);

    /// The rise over the first ground that a spot is left with. It had `oldM`, flattening would
    /// leave it with `flattenedM`, and a lone crater would then add `raiseM`.
    double riseM(const Vec2& cells, double oldM, double flattenedM, double raiseM);

private:
    /// As the last far larger crater, or other earthwork, left it. None for the first ground.
    std::optional<GroundReader> m_bed;
    double m_ownDepthM = 0;
    double m_deepestOnBedM = 0;
    double m_deepestM = 0;
};

} // namespace terrastage
