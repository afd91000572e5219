#pragma once

#include <QFileInfo>

namespace terrastage {

/// Whether a path is a pipe, a device or an open descriptor, which is written to and never
/// replaced.
inline bool isStream(const QString& path) {
    const QFileInfo file(path);
    return (file.exists() && !file.isFile() && !file.isDir()) || path.startsWith("/dev/std") ||
           path.startsWith("/dev/fd/") || path.startsWith("/proc/self/fd/");
}

/// The path itself, or where a file has it, the first free one of NAME-2, NAME-3 and so on. Pipes
/// and devices are no files.
inline QString unusedPath(const QString& path) {
    const QString suffix = QFileInfo(path).suffix();
    const qsizetype stem = path.size() - (suffix.isEmpty() ? 0 : suffix.size() + 1);
    QString unused = path;
    for (int number = 2; QFileInfo(unused).isFile(); ++number)
        unused = QString(path).insert(stem, QString("-%1").arg(number));
    return unused;
}

} // namespace terrastage
