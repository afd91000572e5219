#include "core/scenario/tables/ScenarioTables.h"

namespace terrastage {

const ScenarioTable* findTable(std::string_view name) {
    const auto* found = std::ranges::find_if(
        scenarioTables, [&](const ScenarioTable* table) { return table->spec.name == name; });
    return found == scenarioTables.end() ? nullptr : *found;
}

const std::vector<const Part*>& scenarioParts() {
    static const std::vector<const Part*> parts = [] {
        std::vector<const Part*> all;
        for (const ScenarioTable* table : scenarioTables)
            for (const Part* part : table->parts)
                if (std::ranges::count(all, part) == 0)
                    all.push_back(part);
        return all;
    }();
    return parts;
}

} // namespace terrastage
