#pragma once

#include "core/basics/Progress.h"

#include <QJsonObject>

namespace terrastage {

// Results go to standard output, and everything else to standard error.

Result<> printResult(const QString& text);

/// As JSON, or as a line for each key.
Result<> printFacts(const QJsonObject& facts, bool asJson);

void printWarning(const QString& message);
void printError(const QString& message);

/// From now on SIGINT and SIGTERM ask the work to stop, so that it can leave files whole.
void catchInterruptions();
bool isInterrupted();

/// Shows a percentage on a terminal, and cancels the job when the program is interrupted.
Progress consoleProgress(const QString& activity);

} // namespace terrastage
