#pragma once

#include "core/scenario/Items.h"

namespace terrastage {

// The author's lanes on the timeline. `shown` is all of them in their present order.

Result<Edit> addLane(std::vector<QString> shown, const QString& name);
Result<Edit> renameLane(const Scenario& scenario, std::vector<QString> shown, const QString& from,
                        const QString& to);
/// Its events go back to their usual lanes.
Edit removeLane(const Scenario& scenario, std::vector<QString> shown, const QString& name);
/// Up for a negative step.
Edit moveLane(std::vector<QString> shown, const QString& name, int step);
/// Adds to an edit that the events are in a lane, or with no name in their usual one.
void putInLane(const Scenario& scenario, const EventIds& ids, const QString& name, Edit& edit);

} // namespace terrastage
