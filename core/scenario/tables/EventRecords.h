#pragma once

#include "core/scenario/Event.h"
#include "core/scenario/tables/Records.h"

namespace terrastage {

// An event's columns, for the tables that hold events. These leave the id and the uid to them.

/// With some more behind.
std::vector<ColumnSpec> eventColumnsAnd(const ColumnSpec& more);
Result<Event> eventIn(const Record& record, EventId id);
void setEvent(Record& record, const Event& event);

} // namespace terrastage
