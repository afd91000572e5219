#pragma once

#include "core/scenario/Edit.h"

namespace terrastage {

// Brings two writers' work on one scenario together, row by row, by the rules of Rebasing.h.

struct Merge {
    Edit edit;
    QStringList remarks; ///< On each clash, for the writer whose changes came later.
};

/// The edit that makes in `present` the changes that led from `before` to `after`.
Merge mergeChanges(const Scenario& before, const Scenario& after, const Scenario& present);

struct MergedSave {
    Scenario saved; ///< It shares what is unchanged with the scenario that was given.
    bool hasOthersChanges = false;
    QStringList remarks = {};
};

/// Saves the changes from `before`, which the file once held, to `after`, and keeps those that
/// other programs have made in it since. If those cannot be read, the file is first copied aside.
Result<MergedSave> saveMerging(const QString& path, const Scenario& before, Scenario after,
                               const Progress& waiting = {}, bool isInExercise = false);
/// For a station's file. Fails if it has been replaced by an older copy, whose differences would
/// undo all that has come since.
Result<> checkSameMembership(const QString& path, const Scenario& before, const Scenario& found);

/// Keeps `edited`, with a note of where it differs from its file, which holds `saved`.
Result<> writeAutosave(const QString& path, const Scenario& saved, const Scenario& edited);

/// Makes an autosave's changes in what its scenario's file holds now.
Result<MergedSave> recoverAutosave(const QString& path, Scenario saved);

} // namespace terrastage
