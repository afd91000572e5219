#pragma once

#include "core/basics/Maths.h"

namespace terrastage {

/// Blotches from 4 to 32 units across, about -1 to 1. From a table, since noise for each texel
/// would cost more than the rest of a page.
float patchiness(const Vec2& place);

} // namespace terrastage
