#pragma once

#include "core/basics/Progress.h"
#include "core/files/tables/Sheet.h"
#include "core/statistics/Run.h"

namespace terrastage {

/// A row a frame, with PresentMon's column names where they apply. What holds for the whole run
/// stands in the first row.
QByteArray frameLogCsv(const Run& run);

/// One program's frames in a log.
struct LoggedProcess {
    QString name; ///< Empty where the log names none.
    QString id;
    Run run;
};

/// Reads our own logs, the feed's, and those of PresentMon, CapFrameX and MangoHud. It gives at
/// least one process.
Result<std::vector<LoggedProcess>> readFrameLog(const QString& path, const Progress& progress = {},
                                                const TableOptions& options = {});

/// CapFrameX's own format. None for a file that is no JSON.
std::optional<Result<LoggedProcess>> readCapFrameXCapture(const QString& path);

/// The one with most frames first, but the desktop and the capturing tool last.
void sortByInterest(std::vector<LoggedProcess>& processes);

/// By its name or its id. With neither, there must be only one.
Result<Run> chooseProcess(std::vector<LoggedProcess> processes, const QString& wanted);

} // namespace terrastage
