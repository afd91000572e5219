#pragma once

#include "core/world/World.h"

namespace terrastage {

/// For each pair of positions and heights in a CSV table, a row that says whether the first sees
/// the second.
Result<QString> sightTable(const QByteArray& lines, const QString& name, const World& world,
                           Time time, const QString& encoding = {}, const Progress& progress = {});

} // namespace terrastage
