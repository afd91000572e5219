#pragma once

#include "core/scenery/Scenery.h"

namespace terrastage {

/// A tree at one moment. One that has fallen is a snag, which heads the way that it fell.
struct TreeState : Tree {
    Vec2 lean = Vec2::Zero();   ///< The way that it is falling, times the angle so far.
    bool isOnDugGround = false; ///< Then its foot is no longer at that height.
    bool isLone = false;
    bool isOutlier = false; ///< It is drawn only where the others have given way to the canopy.
};

/// The trees of one stand's square, and the props there that are trees, as blasts and digging have
/// left them.
std::vector<TreeState> treesOn(const Eigen::Vector2i& tile, const Scenery& scenery,
                               const Ground& ground, Time time);

} // namespace terrastage
