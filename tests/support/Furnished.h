#pragma once

#include "tests/support/Fixtures.h"

namespace terrastage {

/// A small scenario that uses every feature, and every table of the file.
Scenario furnished();
/// With what format 1 lacks: phases, barrages, lanes, a tidied graph, eased camera keys, lines,
/// buildings and shaping.
Scenario furnishedWithPhases();

/// Stores it again and again, each time with one thing wrong that a GIS could have made so, and
/// gives the file and the SQL statement that spoilt it.
void forEachSpoiltFile(
    const std::function<void(const QString& path, const QString& spoiling)>& take);

/// As another program would. Gives the first value of a query.
QString runSql(const QString& path, const QString& statement);

} // namespace terrastage
