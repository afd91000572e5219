#pragma once

#include "core/files/tables/TableImport.h"

namespace terrastage {

/// An id that the scenario has is replaced. A kind that cannot move is a prop.
const TableKind& tableOfActors();
QString describeActorImport(const Edit& edit);

/// Whether a table's headings are those of actors, and not of events.
bool isActorTable(const QString& path);

} // namespace terrastage
