#pragma once

#include "core/files/tables/Columns.h"
#include "core/scenario/Scenario.h"

namespace terrastage {

/// One row of the event table. Its `phase` is left as the row names it.
struct EventRow {
    Event event;
    /// It has a time of day or a date, which does not count from its phase's start.
    bool hasClockTime = false;
};

/// Columns that apply to barrages alone. On any other row they are notes.
inline const QStringList barrageColumns{"rounds", "duration", "spread_m", "pattern", "corners"};

Result<EventRow> readEventRow(const Sheet& sheet, const ColumnMatch& columns, const SheetRow& row,
                              const EventId& id, const Scenario& scenario,
                              const TimeReading& times);

} // namespace terrastage
