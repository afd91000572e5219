#include "core/sharing/Merging.h"

#include "core/files/package/ScenarioFile.h"
#include "core/sharing/Rebasing.h"
#include "core/sharing/ScenarioRows.h"

namespace terrastage {

namespace {

Merge mergeRows(const RowChanges& changes, const Scenario& present) {
    if (changes.empty())
        return {};
    const Rows rows = rowsOf(present);
    const Rebased rebased = rebase(changes, [&](const RowKey& key) { return findRow(rows, key); });
    const auto rowsOfTable = [&](const std::string& table) {
        return Rows(rows.lower_bound({table, {}}), rows.lower_bound({table + '\0', {}}));
    };
    return {editOf(rebased.rows, rowsOfTable, present), rebased.remarks};
}

} // namespace

Merge mergeChanges(const Scenario& before, const Scenario& after, const Scenario& present) {
    return mergeRows(changesBetween(before, after), present);
}

Result<MergedSave> saveMerging(const QString& path, const Scenario& before, Scenario after,
                               const Progress& waiting) {
    const auto transaction = ScenarioTransaction::begin(path, after.base, waiting);
    RETURN_IF_FAILED(transaction);
    auto stored = (*transaction)->read();

    MergedSave outcome{std::move(after)};
    if (!stored) {
        const auto remark = (*transaction)->keepAside(stored.error());
        RETURN_IF_FAILED(remark);
        outcome.remarks.append(*remark);
    } else if (stored->membership != before.membership ||
               !changesBetween(before, *stored).empty()) {
        Merge merge = mergeChanges(before, outcome.saved, *stored);
        swapEdit(*stored, merge.edit);
        if (outcome.saved.membership != before.membership)
            stored->membership = outcome.saved.membership;
        outcome = {std::move(*stored), true, merge.remarks};
    }
    RETURN_IF_FAILED((*transaction)->commit(outcome.saved));
    return outcome;
}

Result<> writeAutosave(const QString& path, const Scenario& saved, const Scenario& edited) {
    Rows originals;
    for (const auto& [key, change] : changesBetween(saved, edited))
        originals[key] = change.before;
    return writeRecoveryFile(path, {edited, packRows(originals)});
}

Result<MergedSave> recoverAutosave(const QString& path, Scenario saved) {
    auto kept = readRecoveryFile(path, saved.base);
    RETURN_IF_FAILED(kept);
    const auto originals = unpackRows(kept->originals);
    if (!originals) // the first release noted none
        return MergedSave{std::move(kept->scenario)};

    const Rows edited = rowsOf(kept->scenario);
    RowChanges changes;
    for (const auto& [key, row] : *originals)
        changes[key] = {row, findRow(edited, key)};
    Merge merge = mergeRows(changes, saved);
    swapEdit(saved, merge.edit);
    saved.membership = kept->scenario.membership;
    return MergedSave{std::move(saved), true, merge.remarks};
}

} // namespace terrastage
