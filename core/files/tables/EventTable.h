#pragma once

#include "core/files/tables/Columns.h"
#include "core/files/tables/TableImport.h"
#include "core/files/tables/TimeText.h"
#include "core/scenario/Edit.h"

namespace terrastage {

KnownColumns eventColumns();

TableImport readEvents(const Sheet& sheet, const ColumnMatch& columns, const Scenario& scenario,
                       TimeReading times);

/// All or nothing, with the columns matched by their headings.
Result<Edit> importEvents(const QString& path, const Scenario& scenario,
                          const TimeReading& times = {});

/// How many events an edit brings, and the first and last time as they were read.
QString describeEventImport(const Edit& edit);

/// A table that imports to the same ground.
QByteArray eventsAsCsv(const Events& events);

} // namespace terrastage
