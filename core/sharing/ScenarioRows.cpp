#include "core/sharing/ScenarioRows.h"

#include "core/files/package/Header.h"
#include "core/files/package/ScenarioTables.h"
#include "core/sharing/RowTables.h"

#include <set>

namespace terrastage {

namespace {

const std::string headerTable = "terrastage";

/// Tables that are read together, and the parts of an edit that they make.
struct WholePart {
    std::vector<std::string> tables;
    void (*take)(Edit& edit, Scenario& read);
};

const std::vector<WholePart> wholeParts{
    {{"materials"}, [](Edit& edit, Scenario& read) { edit.materials = read.materials; }},
    {{"munitions"}, [](Edit& edit, Scenario& read) { edit.munitions = read.munitions; }},
    {{"cameras"}, [](Edit& edit, Scenario& read) { edit.cameras = read.cameras; }},
    {{"rules"}, [](Edit& edit, Scenario& read) { edit.rules = read.rules; }},
    {{"terrastage_models"}, [](Edit& edit, Scenario& read) { edit.models = read.models; }},
    {{"takes", "firings", "drives", "bookmarks"}, [](Edit& edit, Scenario& read) {
         edit.takes = read.takes;
         edit.bookmarks = read.bookmarks;
     }}};

template <class Key, class Value>
void takeEntry(std::map<Key, std::optional<Value>>& edited, const auto& read, const Key& key) {
    const auto entry = read.find(key);
    edited[key] = entry == read.end() ? std::nullopt : std::optional(entry->second);
}

void takeRow(Edit& edit, const Scenario& read, const RowKey& key) {
    constexpr RegionId maxRegionId = RegionId{1} << 53U;
    const RegionId number = QByteArray::fromStdString(key.name).toLongLong();
    if (key.table == "events")
        takeEntry(edit.events, read.events, key.name);
    else if (key.table == "entities")
        takeEntry(edit.entities, read.entities, key.name);
    else if (key.table == "terrastage_reports")
        takeEntry(edit.reports, read.reports, key.name);
    else if (key.table == "regions" && number >= 0 && number < maxRegionId)
        takeEntry(edit.regions, read.regions, number);
    else if (key == RowKey{"terrastage_rasters", "land_cover"})
        edit.landCover = read.landCover;
    else if (key == RowKey{"terrastage_rasters", "drape"})
        edit.drape = read.drape;
    else if (key == RowKey{"terrastage_rasters", "puffs"})
        edit.puffAtlas = read.puffAtlas;
}

Rows rowsOf(const Scenario& scenario, bool hasSettings) {
    RowTables tables;
    if (hasSettings)
        writeHeader(tables, scenario);
    for (const ScenarioTable* table : scenarioTables)
        if (table != &membershipTable)
            table->write(tables, scenario);
    return std::move(tables.rows);
}

} // namespace

Rows rowsOf(const Scenario& scenario) {
    return rowsOf(scenario, true);
}

Rows rowsOf(Edit edit, const Scenario& scenario) {
    Scenario part(scenario.base, scenario.system);
    part.materials.clear();
    part.munitions.clear();
    swapEdit(part, edit);
    return rowsOf(part, edit.settings.has_value());
}

RowChanges changesBetween(const Scenario& before, const Scenario& after) {
    const Edit edit = differenceOf(before, after);
    return differencesOf(rowsOf(presentOf(before, edit), before), rowsOf(edit, after));
}

Edit editOf(const Rows& changed, const std::function<Rows(const std::string& table)>& rowsOfTable,
            const Scenario& scenario) {
    std::set<std::string> touched;
    for (const auto& [key, row] : changed)
        touched.insert(key.table);
    RowTables tables;
    tables.rows = changed;
    std::vector<const WholePart*> parts;
    for (const WholePart& part : wholeParts) {
        if (std::ranges::none_of(part.tables,
                                 [&](const std::string& table) { return touched.contains(table); }))
            continue;
        parts.push_back(&part);
        for (const std::string& table : part.tables)
            tables.rows.merge(rowsOfTable(table));
    }

    Scenario read(scenario.base, scenario.system);
    read.materials = scenario.materials; // which regions are read against
    for (const ScenarioTable* table : scenarioTables)
        static_cast<void>(table->read(tables, read));
    Edit edit;
    for (const WholePart* part : parts)
        part->take(edit, read);
    for (const auto& [key, row] : changed)
        takeRow(edit, read, key);
    if (const auto header = touched.contains(headerTable) ? readHeader(tables) : fail({}))
        edit.settings = header->settings;
    if (edit.bookmarks == scenario.bookmarks)
        edit.bookmarks.reset();
    if (edit.takes == scenario.takes)
        edit.takes.reset();
    return edit;
}

} // namespace terrastage
