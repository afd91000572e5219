#pragma once

#include "core/scenario/Edit.h"

namespace terrastage {

/// All or nothing. An id that the scenario has is replaced. A kind that cannot move is a prop.
Result<Edit> importActors(const QString& path, const Scenario& scenario);
QString describeActorImport(const Edit& edit);

/// Whether a table's headings are those of actors, and not of events.
bool isActorTable(const QString& path);

} // namespace terrastage
