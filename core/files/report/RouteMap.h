#pragma once

#include "core/world/World.h"

namespace terrastage {

/// A figure with the ground, the craters and each actor's way up to a time. Those of `other`, which
/// may be null, are dashed.
Result<QString> routeMapAsHtml(const World& world, const World* other, Time time);

} // namespace terrastage
