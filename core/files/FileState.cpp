#include "core/files/FileState.h"

#include <QCoreApplication>
#include <QDir>

#include <filesystem>

namespace terrastage {
namespace {

bool holdsOpen(const std::filesystem::path& process, const std::filesystem::path& file) {
    // Processes end, and close files, while we look.
    std::error_code ignored;
    for (std::filesystem::directory_iterator entry(process / "fd", ignored), end; entry != end;
         entry.increment(ignored))
        if (std::filesystem::read_symlink(entry->path(), ignored) == file)
            return true;
    return false;
}

} // namespace

FileState FileState::of(const QString& path) {
    const QFileInfo file(path);
    return {file.lastModified(), file.size(), QFileInfo(path + "-wal").size()};
}

QStringList programsUsing(const QString& path) {
    const std::filesystem::path file = QFileInfo(path).filesystemCanonicalFilePath();
    QStringList names;
    for (const QFileInfo& process : QDir("/proc").entryInfoList({"[0-9]*"}, QDir::Dirs)) {
        if (file.empty() || process.fileName().toLongLong() == QCoreApplication::applicationPid() ||
            !holdsOpen(process.filesystemFilePath(), file))
            continue;
        if (QFile name(process.filePath() + "/comm"); name.open(QIODevice::ReadOnly))
            names.append(QString::fromLocal8Bit(name.readAll()).trimmed());
    }
    names.removeDuplicates();
    return names;
}

} // namespace terrastage
