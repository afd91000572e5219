#pragma once

#include "core/files/tables/Columns.h"
#include "core/scenario/Edit.h"

namespace terrastage {

/// What a sheet would add to a scenario, and what is wrong with it.
struct TableImport {
    Edit edit;
    std::map<int, QString> faults; ///< By row number. The header's row has those of the columns.

    /// The first few faults, or success where there is none.
    Result<> outcome() const;
};

[[nodiscard]] tl::unexpected<Error> failInHeader(const Sheet& sheet, const QString& message);
/// Also lists the headings that there are.
[[nodiscard]] tl::unexpected<Error> failForLackOfColumns(const Sheet& sheet,
                                                         const QString& message);
/// For a table of things that lie somewhere: it has a position, no column twice, and none in an
/// unknown unit.
Result<> checkPlacedColumns(const Sheet& sheet, const ColumnMatch& columns,
                            const KnownColumns& known);

/// A kind of table that adds to a scenario.
struct TableKind {
    KnownColumns columns;
    QStringList needed; ///< A sheet with none of these is not of this kind.
    TableImport (*read)(const Sheet&, const ColumnMatch&, const Scenario&, const TimeReading&);
};

/// All or nothing, with the columns matched by their headings.
Result<Edit> importTable(const TableKind& kind, const QString& path, const Scenario& scenario,
                         const TimeReading& times = {}, const TableOptions& options = {});

} // namespace terrastage
