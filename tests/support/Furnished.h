#pragma once

#include "tests/support/Fixtures.h"

namespace terrastage {

/// A small scenario that uses every feature of format 1.
Scenario furnished();
/// With the plan's parts that format 2 adds: phases, barrages, lanes, a tidied graph, eased camera
/// keys, lines, buildings, shaping, weather, flights and sensors.
Scenario furnishedWithPhases();
/// With a branch that was improvised in, and the takes' outcomes: every table of the file.
Scenario furnishedInFull();

/// Stores that again and again, each time with one thing wrong that a GIS could have made so, and
/// gives the file and the SQL statement that spoilt it.
void forEachSpoiltFile(
    const std::function<void(const QString& path, const QString& spoiling)>& take);

/// As another program would. Gives the first value of a query.
QString runSql(const QString& path, const QString& statement);

} // namespace terrastage
