#pragma once

#include "core/files/tables/Columns.h"
#include "core/files/tables/TimeText.h"
#include "core/scenario/Edit.h"

namespace terrastage {

KnownColumns eventColumns();

/// What a sheet would add to a scenario, and what is wrong with it.
struct EventImport {
    Edit edit;
    std::map<int, QString> faults; ///< By row number. The header's row has those of the columns.

    /// The first few faults, or success where there is none.
    Result<> outcome() const;
};

EventImport readEvents(const Sheet& sheet, const ColumnMatch& columns, const Scenario& scenario,
                       TimeReading times);

/// All or nothing, with the columns matched by their headings.
Result<Edit> importEvents(const QString& path, const Scenario& scenario,
                          const TimeReading& times = {});

/// How many events an edit brings, and the first and last time as they were read.
QString describeEventImport(const Edit& edit);

/// A table that imports to the same ground.
QByteArray eventsAsCsv(const Events& events);

} // namespace terrastage
