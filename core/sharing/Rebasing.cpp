#include "core/sharing/Rebasing.h"

#include "core/scenario/tables/RowTables.h"
#include "core/sharing/NameSettlement.h"

namespace terrastage {

namespace {

/// Puts all three versions of the rows under the things' final names, and merges them there.
class Rebaser {
public:
    Rebaser(const RowChanges& ours, const RowChanges& theirs, const RowLookup& present)
        : m_present(present), m_names(settleNames(ours, theirs, present)) {
        m_result.remarks = m_names.remarks;
        renameOurs(ours);
        if (!m_names.fromTheirs.isEmpty())
            renameTheirs(ours, theirs);
    }

    Rebased run() && {
        for (const auto& [key, change] : m_ours) {
            const auto renamed = m_result.rows.find(key);
            carry(key, change, renamed != m_result.rows.end() ? renamed->second : m_present(key));
        }
        std::erase_if(m_result.rows,
                      [this](const auto& entry) { return entry.second == m_present(entry.first); });
        return std::move(m_result);
    }

private:
    void renameOurs(const RowChanges& ours) {
        for (const auto& [key, change] : ours) {
            if (change.before == change.after)
                continue;
            if (!change.before.isEmpty() && !m_names.deleted.contains(key)) {
                const auto [name, row] = renamedRow(key, change.before, m_names.fromBase);
                m_ours[name].before = row;
            }
            if (!change.after.isEmpty() && !m_names.madeByBoth.contains(key) &&
                !isDeleted(key, m_names.fromOurs)) {
                const auto [name, row] = renamedRow(key, change.after, m_names.fromOurs);
                // Two things that were given one id in a GIS have one uid too, and must part with
                // both.
                const Row theirs = name != key && change.before.isEmpty() ? m_present(key) : Row();
                m_ours[name].after = !theirs.isEmpty() && identityOf(key.table) != Identity::None &&
                                             uidOfRow(key, theirs) == uidOfRow(name, row)
                                         ? withoutUid(name, row)
                                         : row;
                if (name != key)
                    noteIfTakeIsGone(change.after);
            }
        }
    }

    /// Rows that neither side has changed cannot refer to what we renamed, or we would have
    /// changed them.
    void renameTheirs(const RowChanges& ours, const RowChanges& theirs) {
        Rows renamed;
        for (const RowChanges* changes : {&ours, &theirs}) {
            for (const auto& [key, change] : *changes) {
                const Row row = m_present(key);
                m_result.rows[key] = {};
                if (!row.isEmpty() && !isDeleted(key, m_names.fromTheirs))
                    renamed.insert(renamedRow(key, row, m_names.fromTheirs));
            }
        }
        for (const auto& [key, row] : renamed)
            m_result.rows[key] = row;
    }

    void noteIfTakeIsGone(const Row& input) {
        const QString take = fieldsOf(input)["take"].toString();
        const QString remark =
            Text::tr("The take \"%1\" was deleted elsewhere, and what you added to it is gone too.")
                .arg(take);
        if (isDeleted({"takes", take.toStdString()}, m_names.fromOurs) &&
            !m_result.remarks.contains(remark))
            m_result.remarks.append(remark);
    }

    static bool isDeleted(const RowKey& key, const Renames& renames) {
        return renames.of(key.table, key.name) == deletedName(key.name);
    }

    void carry(const RowKey& key, const RowChange& ours, const Row& theirs) {
        if (theirs == ours.after || ours.before == ours.after)
            return;
        // Two stations may each store one take's outcome, in two languages. The first stands.
        if (key.table == "terrastage_outcomes" && !theirs.isEmpty() && !ours.after.isEmpty())
            return;
        if (theirs.isEmpty() && areEqualButForUid(ours.before, ours.after))
            return;
        if (theirs == ours.before ||
            (ours.after.isEmpty() && areEqualButForUid(theirs, ours.before))) {
            m_result.rows[key] = ours.after;
        } else if (ours.after.isEmpty()) {
            m_result.remarks.append(
                Text::tr("%1 was not deleted, because someone else changed it.").arg(titleOf(key)));
        } else if (theirs.isEmpty()) {
            m_result.rows[key] = ours.after;
            m_result.overruled.push_back(key);
            m_result.remarks.append(
                Text::tr("%1 was deleted elsewhere. It is restored, because you changed it.")
                    .arg(titleOf(key)));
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
            overrules = overrules || (name != orderField && name != uidColumn &&
                                      merged[name] != before[name] && merged[name] != value);
            merged[name] = value;
        }
        std::erase_if(merged, [](const auto& field) { return field.second.isUndefined(); });
        m_result.rows[key] = rowOf(merged);
        if (!overrules)
            return;
        m_result.overruled.push_back(key);
        m_result.remarks.append(
            Text::tr(
                "%1 was changed both here and elsewhere. Your change was later, so it is kept.")
                .arg(titleOf(key)));
    }

    const RowLookup& m_present;
    NameSettlement m_names;
    RowChanges m_ours;
    Rebased m_result;
};

} // namespace

Rebased rebase(const RowChanges& ours, const RowChanges& theirs, const RowLookup& present) {
    return Rebaser(ours, theirs, present).run();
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
