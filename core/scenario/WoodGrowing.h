#pragma once

#include "core/scenario/Edit.h"

namespace terrastage {

/// The edit that makes real woods wherever wild ground suits them, as land cover.
Result<Edit> growWoods(const Scenario& scenario,
                       const std::function<bool(const Vec2&)>& mayGrow = {});

} // namespace terrastage
