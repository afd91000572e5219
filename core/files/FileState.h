#pragma once

#include <QDateTime>
#include <QStringList>

namespace terrastage {

/// Tells whether a scenario file has been written since it was last looked at.
struct FileState {
    static FileState of(const QString& path);

    QDateTime modified;
    qint64 bytes = 0;
    qint64 logBytes = 0; ///< QGIS writes to SQLite's log, and leaves the file itself for later.

    bool operator==(const FileState&) const = default;
};

/// The names of this user's other programs that have a file open.
QStringList programsUsing(const QString& path);

} // namespace terrastage
