#pragma once

#include "core/scenario/Scenario.h"

namespace terrastage {

/// Rolls back a save that was cut short. The elevation is read later, as it is needed.
Result<Scenario> openScenario(const QString& path);

/// Writes a whole new file, and only then lets it replace any old one. If `copyOf` names the file
/// that the scenario came from, the tables and columns that we do not know come along.
Result<> createScenarioFile(const QString& path, const Scenario& scenario,
                            const Progress& progress = {}, const QString& copyOf = {});

/// Into the file that holds its base, as one transaction: the file is the old one or the new one,
/// whatever happens.
Result<> saveScenario(const QString& path, const Scenario& scenario);

/// Writes all but the elevation, which is named by its hash.
Result<> writeRecoveryFile(const QString& path, const Scenario& scenario);

/// Fails where the file was made for another base.
Result<Scenario> readRecoveryFile(const QString& path,
                                  const std::shared_ptr<const BaseGround>& base);

/// For a file that is about to be written. Neither need exist yet.
Result<> checkNotScenario(const QString& output, const QString& scenarioPath);

} // namespace terrastage
