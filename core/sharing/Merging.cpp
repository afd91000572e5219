#include "core/sharing/Merging.h"

#include "core/files/package/ScenarioFile.h"
#include "core/scenario/tables/ScenarioRows.h"
#include "core/scenario/tables/ScenarioTables.h"
#include "core/scenario/takes/Archive.h"
#include "core/sharing/Rebasing.h"

namespace terrastage {

namespace {

Merge mergeRows(const RowChanges& ours, const RowChanges& theirs, const Scenario& present) {
    Rows lists;
    std::set<std::string> listed;
    const Rebased rebased = rebase(ours, theirs, [&](const RowKey& key) {
        if (const auto changed = theirs.find(key); changed != theirs.end())
            return changed->second.after;
        if (const auto own = ours.find(key); own != ours.end())
            return own->second.before;
        const ScenarioTable* table = findTable(key.table);
        if (!table || table->parts.empty() || !table->parts.front()->isReplacedWhole())
            return findRow(rowsOfSameThing(key, present), key);
        if (listed.insert(key.table).second)
            lists.merge(rowsOfSameThing(key, present));
        return findRow(lists, key);
    });
    return {editOf(rebased.rows, present), rebased.remarks};
}

} // namespace

Merge mergeChanges(const Scenario& before, const Scenario& after, const Scenario& present) {
    const RowChanges ours = changesBetween(before, after);
    return ours.empty() ? Merge() : mergeRows(ours, changesBetween(before, present), present);
}

Result<> checkSameMembership(const QString& path, const Scenario& before, const Scenario& found) {
    if (found.membership == before.membership)
        return {};
    return fail(Text::tr("Another program has replaced %1 with a different copy of the exercise.")
                    .arg(path));
}

Result<MergedSave> saveMerging(const QString& path, const Scenario& before, Scenario after,
                               const Progress& waiting, bool isInExercise) {
    const auto transaction = ScenarioTransaction::begin(path, after.base, waiting);
    RETURN_IF_FAILED(transaction);
    auto stored = (*transaction)->read(&before);

    if (const Result<> same =
            stored && isInExercise ? checkSameMembership(path, before, *stored) : Result<>();
        !same)
        stored = tl::unexpected(same.error());
    MergedSave outcome{std::move(after)};
    if (!stored) {
        const auto remark = (*transaction)->keepAside(stored.error());
        RETURN_IF_FAILED(remark);
        outcome.remarks.append(*remark);
    } else if (stored->membership != before.membership ||
               !changesBetween(before, *stored).empty()) {
        Merge merge = mergeChanges(before, outcome.saved, *stored);
        swapEdit(*stored, merge.edit);
        addArchive(*stored, outcome.saved); // the other may have dropped what our takes need
        detachDivergedBranches(*stored);
        Edit others = differenceOf(outcome.saved, *stored);
        swapEdit(outcome.saved, others);
        if (outcome.saved.membership == before.membership)
            outcome.saved.membership = stored->membership;
        outcome.hasOthersChanges = true;
        outcome.remarks = merge.remarks;
    }
    pruneArchive(outcome.saved);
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
    if (!originals) { // format 1 noted none
        migrateTakes(kept->scenario);
        return MergedSave{std::move(kept->scenario)};
    }

    const Rows edited = rowsOf(kept->scenario);
    Rows before = edited;
    for (const auto& [key, row] : *originals)
        before[key] = row;
    Merge merge =
        mergeRows(differencesOf(before, edited), differencesOf(before, rowsOf(saved)), saved);
    swapEdit(saved, merge.edit);
    saved.membership = kept->scenario.membership;
    addArchive(saved, kept->scenario);
    migrateTakes(saved);
    return MergedSave{std::move(saved), true, merge.remarks};
}

} // namespace terrastage
