#include "core/scenario/tables/ScenarioRows.h"

#include "core/scenario/tables/RowTables.h"
#include "core/scenario/tables/ScenarioTables.h"

namespace terrastage {

namespace {

Rows rowsOf(const Scenario& scenario, bool hasSettings) {
    RowTables tables;
    for (const ScenarioTable* table : scenarioTables)
        if (!table->parts.empty() && (hasSettings || table != &headerTable))
            table->write(tables, scenario);
    return std::move(tables.rows);
}

/// The lists that any of these rows belong to.
std::set<const Part*> listsOf(const Rows& rows) {
    std::set<const Part*> lists;
    for (const ScenarioTable* table : scenarioTables) {
        const auto first = rows.lower_bound({table->spec.name, {}});
        for (const Part* part : table->parts)
            if (part->isReplacedWhole() && first != rows.end() &&
                first->first.table == table->spec.name)
                lists.insert(part);
    }
    return lists;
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

Rows rowsOfSameThing(const RowKey& key, const Scenario& scenario) {
    Edit edit;
    if (const ScenarioTable* table = findTable(key.table))
        for (const Part* part : table->parts)
            part->copyRow(scenario, key.name, edit);
    Rows rows = rowsOf(std::move(edit), scenario);
    std::erase_if(rows, [&](const auto& entry) { return entry.first.table != key.table; });
    return rows;
}

RowChanges changesBetween(const Scenario& before, const Scenario& after) {
    // NOLINTNEXTLINE(readability-suspicious-call-argument): the inverse leads back
    const Edit inverse = differenceOf(after, before);
    return rowChangesOfEdit(inverse, after);
}

RowChanges rowChangesOfEdit(const Edit& inverse, const Scenario& scenario) {
    return differencesOf(rowsOf(inverse, scenario),
                         rowsOf(currentValuesOf(scenario, inverse), scenario));
}

Edit editOf(const Rows& changed, const std::function<Rows(const std::string& table)>& rowsOfTable,
            const Scenario& scenario) {
    const std::set<const Part*> lists = listsOf(changed);
    RowTables tables;
    tables.rows = changed;
    for (const ScenarioTable* table : scenarioTables)
        if (std::ranges::any_of(table->parts,
                                [&](const Part* part) { return lists.contains(part); }))
            tables.rows.merge(rowsOfTable(table->spec.name));

    Scenario read(scenario.base, scenario.system);
    read.settings = scenario.settings;
    read.materials = scenario.materials; // which regions are read against
    for (const ScenarioTable* table : scenarioTables)
        if (!table->parts.empty())
            static_cast<void>(table->read(tables, read));

    Edit edit;
    for (const Part* list : lists)
        list->addDifference(scenario, read, edit);
    for (const auto& [key, row] : changed)
        if (const ScenarioTable* table = findTable(key.table))
            for (const Part* part : table->parts)
                if (!part->isReplacedWhole())
                    part->copyRow(read, key.name, edit);
    return edit;
}

Edit editOf(const Rows& changed, const Scenario& scenario) {
    return editOf(
        changed,
        [&](const std::string& table) {
            return rowsOfSameThing({table, {}}, scenario);
        },
        scenario);
}

} // namespace terrastage
