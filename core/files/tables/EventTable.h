#pragma once

#include "core/files/tables/Columns.h"
#include "core/files/tables/TableImport.h"
#include "core/files/tables/TimeText.h"
#include "core/scenario/Edit.h"

namespace terrastage {

const TableKind& tableOfEvents();

/// How many events an edit brings, and the first and last time as they were read.
QString describeEventImport(const Edit& edit);

/// The headings of the exported table, but for notes. Those from `phase` on are exported only if an
/// event needs them.
const QStringList& eventHeadings();
/// An event's text under each of those. Users' text is as they typed it.
QStringList cellsOf(const Event& event);
/// For pasting into a spreadsheet, with the headings, in this order.
QString eventsAsTsv(const std::vector<const Event*>& events);
/// A table that imports to the same ground.
QByteArray eventsAsCsv(const Events& events);

} // namespace terrastage
