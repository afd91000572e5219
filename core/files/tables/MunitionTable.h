#pragma once

#include "core/files/tables/TableImport.h"

namespace terrastage {

/// Replaces the scenario's whole table.
const TableKind& tableOfMunitions();
QByteArray munitionsAsCsv(const std::vector<Munition>& munitions);

} // namespace terrastage
