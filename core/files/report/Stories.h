#pragma once

#include "core/world/World.h"

namespace terrastage {

// The parts of a report that tell of people, each up to a time. They are empty where there are
// none.

/// Who arrived, who was lost, and how far each went.
QString outcomesAsHtml(const World& world, Time time);
/// What each actor sensed, decided and did.
QString storiesAsHtml(const World& world, Time time);
Result<QString> comparisonAsHtml(const World& world, const World& other, Time time,
                                 const Progress& progress);

} // namespace terrastage
