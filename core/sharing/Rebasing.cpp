#include "core/sharing/Rebasing.h"

#include "core/basics/Result.h"
#include "core/files/package/ScenarioTables.h"
#include "core/sharing/RowTables.h"

namespace terrastage {

namespace {

/// A row's place in its list moves whenever one before it comes or goes.
bool areAlikeButForOrder(const Row& one, const Row& other) {
    std::array fields{fieldsOf(one), fieldsOf(other)};
    for (Fields& some : fields)
        some.erase(orderField);
    return !one.isEmpty() && !other.isEmpty() && fields[0] == fields[1];
}

class Rebaser {
public:
    Rebaser(const RowChanges& changes, const RowLookup& present)
        : m_changes(changes), m_present(present) {}

    Rebased run() {
        // By the tables' names, rules come after the events and entities that they name.
        for (const auto& [key, change] : m_changes)
            carry(key,
                  {change.before,
                   key.table == "rules" ? withRenames(key, change.after) : change.after},
                  m_present(key));
        followRenames();
        return std::move(m_result);
    }

private:
    void carry(const RowKey& key, const RowChange& ours, const Row& theirs) {
        if (theirs == ours.after || ours.before == ours.after)
            return;
        if (theirs.isEmpty() && areAlikeButForOrder(ours.before, ours.after))
            return;
        if (theirs == ours.before ||
            (ours.after.isEmpty() && areAlikeButForOrder(theirs, ours.before))) {
            m_result.rows[key] = ours.after;
        } else if (ours.after.isEmpty()) {
            m_result.remarks.append(
                Text::tr("%1 stays, since it was changed elsewhere as you deleted it.")
                    .arg(titleOf(key)));
        } else if (theirs.isEmpty()) {
            m_result.rows[key] = ours.after;
            m_result.overruled.push_back(key);
            m_result.remarks.append(
                Text::tr("%1 is back, since you changed it as it was deleted elsewhere.")
                    .arg(titleOf(key)));
        } else if (ours.before.isEmpty() && hasMadeUpNames(key.table)) {
            rename(key, fieldsOf(ours.after));
        } else {
            merge(key, ours, fieldsOf(theirs));
        }
    }

    void merge(const RowKey& key, const RowChange& ours, Fields merged) {
        Fields before = fieldsOf(ours.before);
        Fields after = fieldsOf(ours.after);
        for (const auto& [name, value] : before)
            after.try_emplace(name);
        bool overrules = false;
        for (const auto& [name, value] : after) {
            if (value == before[name])
                continue;
            overrules = overrules || (name != orderField && merged[name] != before[name] &&
                                      merged[name] != value);
            merged[name] = value;
        }
        std::erase_if(merged, [](const auto& field) { return field.second.isUndefined(); });
        m_result.rows[key] = rowOf(merged);
        if (!overrules)
            return;
        m_result.overruled.push_back(key);
        m_result.remarks.append(
            Text::tr("%1 was changed both here and elsewhere. Yours came later, and stands.")
                .arg(titleOf(key)));
    }

    void rename(const RowKey& key, Fields fields) {
        if (fields.contains("recording") && fields["geom"] == fieldsOf(m_present(key))["geom"])
            return; // two gateways heard one detonation
        const std::string stem = key.name.substr(0, key.name.find_last_not_of("0123456789") + 1);
        qint64& number =
            m_lastNumbers
                .try_emplace({key.table, stem},
                             QByteArray::fromStdString(key.name.substr(stem.size())).toInt())
                .first->second;
        RowKey unused = key;
        while (!m_present(unused).isEmpty() || m_changes.contains(unused))
            unused.name = stem + std::to_string(++number);
        ++number;

        if (fields.contains("id")) {
            fields["id"] = QString::fromStdString(unused.name);
            m_result.remarks.append(
                Text::tr("%1 was made both here and elsewhere, so yours is now %2.")
                    .arg(titleOf(key), titleOf(unused)));
        }
        if (key.table == "events")
            m_renamedEvents[QString::fromStdString(key.name)] = QString::fromStdString(unused.name);
        if (key.table == "entities")
            m_renamedEntities[key.name] = unused.name;
        m_result.rows[unused] = rowOf(fields);
    }

    Row withRenames(const RowKey& key, const Row& rule) const {
        RowTables table;
        table.rows[key] = rule;
        std::vector<Rule> rules;
        if (!readRules(table, rules) || rules.empty())
            return rule;
        const Rule asWritten = rules.front();
        for (const auto& [from, to] : m_renamedEvents)
            rules = withEventRenamed(rules, from.toStdString(), to.toStdString());
        for (const auto& [from, to] : m_renamedEntities)
            rules = withEntityRenamed(rules, from, to);
        if (rules.front() == asWritten)
            return rule;

        table.rows.clear();
        writeRules(table, rules);
        Fields fields = fieldsOf(table.rows.begin()->second);
        fields[orderField] = fieldsOf(rule)[orderField];
        return rowOf(fields);
    }

    /// Our events that come after a renamed one still come after ours.
    void followRenames() {
        for (auto& [key, row] : m_result.rows) {
            Fields fields =
                key.table == "events" && !m_renamedEvents.empty() ? fieldsOf(row) : Fields();
            if (!fields.contains("after"))
                continue;
            QStringList causes = fields["after"].toString().split(' ');
            for (QString& cause : causes)
                cause = m_renamedEvents.contains(cause) ? m_renamedEvents.at(cause) : cause;
            fields["after"] = causes.join(' ');
            row = rowOf(fields);
        }
    }

    const RowChanges& m_changes;
    const RowLookup& m_present;
    Rebased m_result;
    std::map<RowKey, qint64> m_lastNumbers;
    std::map<QString, QString> m_renamedEvents;
    std::map<EntityId, EntityId> m_renamedEntities;
};

} // namespace

Rebased rebase(const RowChanges& changes, const RowLookup& present) {
    return Rebaser(changes, present).run();
}

QString titleOf(const RowKey& key) {
    QString name = QString::fromStdString(key.name).simplified();
    if (key.table == "events" || key.table == "entities")
        return name;
    if (key.table == "terrastage")
        return Text::tr("the scenario's settings");
    return Text::tr("\"%1\" in %2")
        .arg(name, QString::fromStdString(key.table).remove("terrastage_"));
}

} // namespace terrastage
