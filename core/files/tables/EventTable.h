#pragma once

#include "core/files/tables/Columns.h"
#include "core/files/tables/TableImport.h"
#include "core/files/tables/TimeText.h"
#include "core/scenario/Edit.h"

namespace terrastage {

const TableKind& tableOfEvents();

/// How many events an edit brings, and the first and last time as they were read.
QString describeEventImport(const Edit& edit);

/// A table that imports to the same ground.
QByteArray eventsAsCsv(const Events& events);

} // namespace terrastage
