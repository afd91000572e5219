#pragma once

#include "core/scenario/tables/Part.h"
#include "core/scenario/tables/Records.h"

namespace terrastage {

/// All that the program knows of one table. Editing, undo, the file, sharing and renaming all go by
/// these descriptions. docs/file-format.md describes the tables for users.
struct ScenarioTable {
    const TableSpec& spec;
    /// What it holds. A table with no part belongs to one file, and is not shared.
    std::vector<const Part*> parts;
    bool isPlan; ///< Each take keeps it as it was.
    Result<> (*read)(Tables& package, Scenario& scenario);
    void (*write)(Tables& package, const Scenario& scenario);

    /// Refuses an edit that breaks the table's limits.
    Result<> (*check)(const Scenario& scenario, const Edit& edit) = nullptr;
    /// Roughly, what an edit holds of it.
    std::size_t (*bytesIn)(const Edit& edit) = nullptr;

    // For a table with references: these rename them in a scenario, and in one row.
    void (*follow)(const Scenario& scenario, const Renames& renames, Edit& edit) = nullptr;
    void (*followInRow)(Record& record, const Renames& renames) = nullptr;
};

extern const ScenarioTable headerTable;
extern const ScenarioTable weatherTable;
extern const ScenarioTable materialTable;
extern const ScenarioTable rasterTable;
extern const ScenarioTable regionTable;
extern const ScenarioTable lineTable;
extern const ScenarioTable buildingTable;
extern const ScenarioTable shapingTable;
extern const ScenarioTable placeNameTable;
extern const ScenarioTable landUseChangeTable;
extern const ScenarioTable importedTable;
extern const ScenarioTable eventTable;
extern const ScenarioTable takeTable;
extern const ScenarioTable firingTable;
extern const ScenarioTable driveTable;
extern const ScenarioTable retimingTable;
extern const ScenarioTable stopTable;
extern const ScenarioTable stagedTable;
extern const ScenarioTable revisionTable;
extern const ScenarioTable outcomeTable;
extern const ScenarioTable cameraTable;
extern const ScenarioTable sensorTable;
extern const ScenarioTable bookmarkTable;
extern const ScenarioTable modelTable;
extern const ScenarioTable entityTable;
extern const ScenarioTable ruleTable;
extern const ScenarioTable reportTable;
extern const ScenarioTable munitionTable;
extern const ScenarioTable laneTable;
extern const ScenarioTable graphTable;
extern const ScenarioTable membershipTable;
extern const ScenarioTable nameTable;

/// In the order in which they are read.
inline const std::array scenarioTables{
    &headerTable,     &materialTable, &rasterTable,    &regionTable,        &lineTable,
    &buildingTable,   &shapingTable,  &placeNameTable, &landUseChangeTable, &eventTable,
    &takeTable,       &firingTable,   &driveTable,     &retimingTable,      &stopTable,
    &stagedTable,     &revisionTable, &outcomeTable,   &cameraTable,        &bookmarkTable,
    &modelTable,      &entityTable,   &ruleTable,      &reportTable,        &munitionTable,
    &laneTable,       &graphTable,    &weatherTable,   &sensorTable,        &importedTable,
    &membershipTable, &nameTable};

/// Null for a name that no table has.
const ScenarioTable* findTable(std::string_view name);
/// Those of all tables, each once.
const std::vector<const Part*>& scenarioParts();

/// Seconds from a column. Out of range where they are absurd, but never past what a Time can hold.
inline Time timeIn(const Record& record, const char* column) {
    const double seconds = record.number(column).value_or(0);
    return fromSeconds(std::isnan(seconds) ? -1 : std::clamp(seconds, -1e9, 1e9));
}

/// Numbers the rows of a list from 1.
inline void appendRecord(RecordWriters& writers, std::function<void(Record&)> write) {
    writers.emplace(std::ssize(writers) + 1, std::move(write));
}

/// For a column that names a thing of another table.
inline void followColumn(Record& record, const char* column, const char* table,
                         const Renames& renames) {
    record.setText(column, renames.of(table, record.text(column)));
}

/// Lets `change` alter each item of a list. The edit gains the list only if that changes it.
template <class Item>
void changeEach(const std::vector<Item>& present, std::optional<std::vector<Item>>& edited,
                const auto& change) {
    std::vector<Item> items = edited.value_or(present);
    std::ranges::for_each(items, change);
    if (edited || items != present)
        edited = std::move(items);
}

} // namespace terrastage
