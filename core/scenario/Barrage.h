#pragma once

#include "core/scenario/Edit.h"

namespace terrastage {

/// Rounds that fall at random over a line or an area.
struct Barrage {
    Event round; ///< The pattern for each: size, label, and the time of the first.
    Vec2 from = Vec2::Zero();
    Vec2 to = Vec2::Zero(); ///< The same as `from` for a round area.
    double spreadM = 20;    ///< Around the line or the point.
    int rounds = 12;
    Time duration = std::chrono::seconds(20);
};

/// Along a line, the rounds walk from its start to its end. Those off the terrain are left out.
Edit layBarrage(const Scenario& scenario, const Barrage& barrage,
                const std::string& idStem = "round");

} // namespace terrastage
