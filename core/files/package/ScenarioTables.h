#pragma once

#include "core/files/package/Records.h"
#include "core/scenario/Scenario.h"

namespace terrastage {

/// How one part of a scenario is kept in the package. docs/file-format.md describes the tables.
struct ScenarioTable {
    Result<> (*read)(Tables& package, Scenario& scenario);
    void (*write)(Tables& package, const Scenario& scenario);
};

extern const ScenarioTable eventTable;
extern const ScenarioTable regionTable;
extern const ScenarioTable materialTable;
extern const ScenarioTable rasterTable;
extern const ScenarioTable takeTable;
extern const ScenarioTable firingTable;
extern const ScenarioTable cameraTable;
extern const ScenarioTable bookmarkTable;
extern const ScenarioTable modelTable;
extern const ScenarioTable entityTable;
extern const ScenarioTable ruleTable;
extern const ScenarioTable driveTable;
extern const ScenarioTable reportTable;
extern const ScenarioTable munitionTable;
/// Of one copy, and so no part of what stations share.
extern const ScenarioTable membershipTable;

/// Each after those that it refers to.
inline const std::array scenarioTables{
    &materialTable, &rasterTable, &regionTable,   &eventTable,    &takeTable,
    &firingTable,   &cameraTable, &bookmarkTable, &modelTable,    &entityTable,
    &ruleTable,     &driveTable,  &reportTable,   &munitionTable, &membershipTable};

Result<> readRules(Tables& package, std::vector<Rule>& rules);
void writeRules(Tables& package, const std::vector<Rule>& rules);

/// Seconds from a column. Out of range where they are absurd, but never past what a Time can hold.
inline Time timeIn(const Record& record, const char* column) {
    const double seconds = record.number(column).value_or(0);
    return fromSeconds(std::isnan(seconds) ? -1 : std::clamp(seconds, -1e9, 1e9));
}

/// Numbers the rows of a list from 1.
inline void appendRecord(RecordWriters& writers, std::function<void(Record&)> write) {
    writers.emplace(std::ssize(writers) + 1, std::move(write));
}

} // namespace terrastage
