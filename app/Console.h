#pragma once

#include "core/basics/Progress.h"

#include <QJsonObject>

namespace terrastage {

// Results go to standard output, and everything else to standard error.

QByteArray readStandardInput();

Result<> printResult(const QString& text);

/// As JSON, or as a line for each key.
Result<> printFacts(const QJsonObject& facts, bool asJson);

void printNote(const QString& message);
void printWarning(const QString& message);
void printError(const QString& message);

/// From now on SIGINT, SIGTERM and SIGHUP ask the work to stop. Work that does not is ended a
/// second later, which leaves files as they were.
void catchInterruptions();
/// From now on the work gets as long as it needs to stop: it has a device to reset, or work to
/// save.
void stopOnlyInOrder();
/// They end the program again, and at once if one has come.
void releaseInterruptions();
bool isInterrupted();

/// Shows a percentage on a terminal, and cancels the job when the program is interrupted.
Progress consoleProgress(const QString& activity);

} // namespace terrastage
