#include "core/sharing/Renames.h"

#include "core/files/package/ScenarioTables.h"
#include "core/sharing/RowTables.h"

#include <set>

namespace terrastage {

namespace {

/// A column that holds ids of another table's rows, with spaces between.
struct Reference {
    const char* table;
    const char* column;
    const char* target;
};

constexpr std::array references{
    Reference{"events", "id", "events"},      Reference{"events", "after", "events"},
    Reference{"firings", "event", "events"},  Reference{"entities", "id", "entities"},
    Reference{"drives", "actor", "entities"}, Reference{"cameras", "actor", "entities"},
    Reference{"rules", "id", "rules"}};

} // namespace

void Renames::add(const RowKey& key, const std::string& name) {
    m_names[key] = name;
    m_order.push_back(key);
}

void Renames::append(const Renames& later) {
    std::set<RowKey> renamedTwice;
    for (auto& [key, name] : m_names) {
        if (const auto again = later.m_names.find({key.table, name});
            again != later.m_names.end()) {
            renamedTwice.insert(again->first);
            name = again->second;
        }
    }
    for (const RowKey& key : later.m_order)
        if (!renamedTwice.contains(key))
            add(key, later.m_names.at(key));
}

std::pair<RowKey, RowChange> Renames::apply(const RowKey& key, const RowChange& change) const {
    if (m_names.empty())
        return {key, change};
    const RowChange renamed{renameIn(key, change.before), renameIn(key, change.after)};
    if (const auto own = m_names.find(key); own != m_names.end())
        return {{key.table, own->second}, renamed};
    // A firing or a drive is named by what it refers to.
    const auto& [old, row] = change.after.isEmpty() ? std::tie(change.before, renamed.before)
                                                    : std::tie(change.after, renamed.after);
    const std::string name = nameOfRow(key.table, fieldsOf(row));
    return {{key.table, name == nameOfRow(key.table, fieldsOf(old)) ? key.name : name}, renamed};
}

Row Renames::renameIn(const RowKey& key, const Row& row) const {
    if (row.isEmpty())
        return row;
    Fields fields = fieldsOf(key.table == "rules" ? renameInRule(key, row) : row);
    for (const Reference& reference : references) {
        if (key.table != reference.table || !fields.contains(reference.column))
            continue;
        QStringList ids = fields[reference.column].toString().split(' ');
        for (QString& id : ids)
            if (const auto found = m_names.find({reference.target, id.toStdString()});
                found != m_names.end())
                id = toText(found->second);
        fields[reference.column] = ids.join(' ');
    }
    return fields.empty() ? row : rowOf(fields);
}

// A rule's references lie inside its clauses.
Row Renames::renameInRule(const RowKey& key, const Row& row) const {
    RowTables table;
    table.rows[key] = row;
    std::vector<Rule> rules;
    if (!readRules(table, rules) || rules.empty())
        return row;
    const Rule asWritten = rules.front();
    // The latest first, since a later one may take away the name that an earlier one gives.
    for (const RowKey& old : std::vector(m_order.rbegin(), m_order.rend())) {
        if (old.table == "events")
            rules = withEventRenamed(rules, old.name, m_names.at(old));
        else if (old.table == "entities")
            rules = withEntityRenamed(rules, old.name, m_names.at(old));
    }
    if (rules.front() == asWritten)
        return row;
    table.rows.clear();
    writeRules(table, rules);
    Fields fields = fieldsOf(table.rows.begin()->second);
    fields[orderField] = fieldsOf(row)[orderField];
    return rowOf(fields);
}

} // namespace terrastage
