#pragma once

#include "core/scenario/Edit.h"

namespace terrastage {

// The life of a take. These all work on the stored scenario.

/// The first of "Take 1", "Take 2" and so on that is free.
QString unusedTakeName(const Scenario& stored);
/// With a number after it, if it is taken.
QString unusedTakeName(const Scenario& stored, const QString& wanted);
Result<> checkNewTakeName(const Scenario& stored, const QString& name);

/// Changes a take. If there is none of that name, it is started on the present plan.
Edit changeTake(const Scenario& stored, const QString& name,
                const std::function<void(Take&)>& change);
Result<Edit> renameTake(const Scenario& stored, const QString& from, const QString& to);
/// With all that was recorded in it, but for what other takes still have from it.
Edit removeTake(const Scenario& stored, const QString& name);

/// Makes it a record, which takes no more inputs.
Edit closeTake(const Scenario& stored, const QString& name);
/// Lets a closed take go on. Refused for one with branches, whose past it would change.
Result<Edit> reopenTake(const Scenario& stored, const QString& name);

/// A new take with another's plan, and its inputs up to a time. That other is closed.
Result<Edit> branchTake(const Scenario& stored, const QString& parent, Time time,
                        const QString& name);
/// A new take with another's inputs, on the present plan. Inputs for things that the plan no longer
/// has are left out, and `dropped` gets their ids.
Result<Edit> runAgain(const Scenario& stored, const QString& original, const QString& name,
                      QStringList& dropped);
/// A new take with another's plan and all its inputs, any of which can then be changed.
Result<Edit> copyTake(const Scenario& stored, const QString& original, const QString& name);

/// Null unless it is a branch whose parent is still there.
const Take* parentOf(const Take& take, const Scenario& stored);

/// Gives a take a recording, if it has none. The same take gets the same one on every station.
RecordingId recordingFor(const Scenario& stored, const QString& name);

QString droppedMessage(const QStringList& dropped);
// Why an input is refused.
QString closedMessage(const Take& take);
QString sharedPastMessage(const Take& branch);

/// Makes an edit, then a second on its result, and gives the one edit that does both.
Result<Edit> inTurn(const Scenario& stored, const Result<Edit>& first,
                    const std::function<Result<Edit>(const Scenario&)>& second);

} // namespace terrastage
