#include "core/sharing/Rebasing.h"

#include "core/basics/Result.h"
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
    Rebaser(const RowChanges& changes, const RowLookup& present, Renames& renames)
        : m_changes(changes), m_present(present), m_renames(renames) {}

    Rebased run() {
        // A row that was the same on both sides differs once something that it names is renamed.
        for (bool hasRenamed = true; hasRenamed;) {
            hasRenamed = false;
            for (const auto& [key, change] : m_changes)
                if (clashes(key, change)) {
                    rename(key, fieldsOf(change.after).contains("id"));
                    hasRenamed = true;
                }
        }
        for (const auto& [oldKey, oldChange] : m_changes) {
            const auto [key, change] = m_renames.apply(oldKey, oldChange);
            carry(key, change, m_present(key));
        }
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
        } else if (!ours.before.isEmpty() || !hasMadeUpNames(key.table)) {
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

    /// Whether we have made a thing under a name that another thing has got meanwhile.
    bool clashes(const RowKey& key, const RowChange& change) const {
        if (!change.before.isEmpty() || change.after.isEmpty() || !hasMadeUpNames(key.table) ||
            m_renames.contains(key))
            return false;
        const Row theirs = m_present(key);
        if (theirs.isEmpty() || theirs == m_renames.apply(key, change).second.after)
            return false;
        Fields ours = fieldsOf(change.after);
        const bool isOneDetonation =
            ours.contains("recording") && ours["geom"] == fieldsOf(theirs)["geom"];
        return !isOneDetonation; // which two gateways heard
    }

    void rename(const RowKey& key, bool isShown) {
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

        m_renames.add(key, unused.name);
        if (isShown)
            m_result.remarks.append(
                Text::tr("%1 was made both here and elsewhere, so yours is now %2.")
                    .arg(titleOf(key), titleOf(unused)));
    }

    const RowChanges& m_changes;
    const RowLookup& m_present;
    Renames& m_renames;
    Rebased m_result;
    std::map<RowKey, qint64> m_lastNumbers;
};

} // namespace

Rebased rebase(const RowChanges& changes, const RowLookup& present) {
    Renames renames;
    return rebase(changes, present, renames);
}

Rebased rebase(const RowChanges& changes, const RowLookup& present, Renames& renames) {
    return Rebaser(changes, present, renames).run();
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
