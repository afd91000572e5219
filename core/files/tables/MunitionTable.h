#pragma once

#include "core/scenario/Edit.h"

namespace terrastage {

/// Replaces the scenario's whole table.
Result<Edit> importMunitions(const QString& path);
QByteArray munitionsAsCsv(const std::vector<Munition>& munitions);

} // namespace terrastage
