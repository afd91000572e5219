#include "core/files/SafeWrite.h"

#include "core/geography/Gdal.h"

#include <QDir>
#include <QSaveFile>
#include <QTemporaryDir>

#include <filesystem>
#include <unistd.h>

namespace terrastage {
namespace {

Result<> checkWritable(const QString& path) {
    const QFileInfo file(path);
    if (file.isDir())
        return failToWrite(path, Text::tr("it is a folder"));
    if (!file.dir().exists())
        return failToWrite(path, Text::tr("there is no folder %1").arg(file.path()));
    if (!QFileInfo(file.path()).isWritable() || (file.exists() && !file.isWritable()))
        return failToWrite(path, Text::tr("you have no permission"));
    return {};
}

/// Or a power cut just after the rename could leave an empty file.
bool flushToDisk(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && ::fsync(file.handle()) == 0;
}

} // namespace

Result<> replaceFile(const QString& path,
                     const std::function<Result<>(const QString& draft)>& write) {
    RETURN_IF_FAILED(checkWritable(path));
    // A folder, since some formats write several files.
    const QFileInfo file(path);
    const QTemporaryDir folder(file.dir().filePath(".terrastage-XXXXXX"));
    if (!folder.isValid())
        return failToWrite(path, folder.errorString());
    if (Result<> written = write(folder.filePath(file.fileName())); !written)
        return fail(written.error().message.replace(folder.filePath(file.fileName()), path));

    const QFileInfoList drafts = QDir(folder.path()).entryInfoList(QDir::Files | QDir::Hidden);
    for (const QFileInfo& draft : drafts)
        if (!flushToDisk(draft.filePath()))
            return failToWrite(path, qt_error_string());
    for (const QFileInfo& draft : drafts) {
        std::error_code error;
        std::filesystem::rename(draft.filesystemFilePath(),
                                file.dir().filePath(draft.fileName()).toStdString(), error);
        if (error)
            return failToWrite(path, QString::fromStdString(error.message()));
    }
    return {};
}

Result<> writeFile(const QString& path, const QByteArray& content) {
    RETURN_IF_FAILED(checkWritable(path));
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size() || !file.commit())
        return failToWrite(path, file.errorString());
    return {};
}

Result<QByteArray> readFile(const QString& path) {
    RETURN_IF_FAILED(checkReadable(path));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return failAt(path, {file.errorString()});
    return file.readAll();
}

} // namespace terrastage
