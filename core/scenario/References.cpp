#include "core/scenario/References.h"

#include "core/scenario/tables/ScenarioTables.h"

namespace terrastage {

void Renames::add(const std::string& table, const std::string& from, const std::string& to) {
    if (from != to)
        m_tables[table][from] = to;
    else if (const auto found = m_tables.find(table); found != m_tables.end())
        found->second.erase(from);
}

const Renames::Names& Renames::in(std::string_view table) const {
    static const Names none;
    const auto found = m_tables.find(table);
    return found == m_tables.end() ? none : found->second;
}

std::string Renames::of(std::string_view table, const std::string& name) const {
    const Names& names = in(table);
    const auto found = names.find(name);
    return found == names.end() ? name : found->second;
}

Renames renamesIn(const Scenario& scenario, const Edit& edit) {
    Renames renames;
    for (const ScenarioTable* table : scenarioTables)
        for (const Part* part : table->parts)
            for (const auto& [from, to] : part->movesIn(scenario, edit))
                renames.add(table->spec.name, from, to.empty() ? deletedName(from) : to);
    return renames;
}

void followRenames(const Scenario& scenario, const Renames& renames, Edit& edit) {
    for (const ScenarioTable* table : scenarioTables)
        if (table->follow && !renames.isEmpty())
            table->follow(scenario, renames, edit);
}

} // namespace terrastage
