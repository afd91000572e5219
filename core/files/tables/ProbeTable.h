#pragma once

#include "core/world/World.h"

namespace terrastage {

/// For each position in a CSV table, a row with its coordinates, height, material and history.
Result<QString> probeTable(const QByteArray& positions, const QString& name,
                           const WorldPointer& world, Time time, const QString& encoding = {});

} // namespace terrastage
