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
/// For a table of things that lie somewhere: it has a position, and no column twice.
Result<> checkPlacedColumns(const Sheet& sheet, const ColumnMatch& columns);

} // namespace terrastage
