#include "core/files/SafeWrite.h"

#include "core/basics/UnusedPath.h"
#include "core/files/DraftFolder.h"
#include "core/geography/Gdal.h"

#include <QDir>
#include <QSaveFile>

#include <filesystem>
#include <unistd.h>

namespace terrastage {

namespace {

/// Or a power cut just after the rename could leave an empty file.
bool flushToDisk(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && ::fsync(file.handle()) == 0;
}

/// What SQLite and a GIS keep beside a file, and would apply to another of the same name.
QStringList sidecarsOf(const QFileInfo& file) {
    QStringList paths;
    for (const char* ending : {"-journal", "-wal", "-shm", ".ovr", ".msk", ".aux.xml"})
        paths.append(file.filePath() + ending);
    if (file.suffix().toLower() == "shp")
        for (const char* ending : {".qix", ".sbn", ".sbx", ".ind", ".idm", ".prj", ".qpj", ".cpg"})
            paths.append(file.dir().filePath(file.completeBaseName() + ending));
    return paths;
}

Result<> putInPlace(const QFileInfoList& drafts, const QFileInfo& file) {
    for (const QFileInfo& draft : drafts) {
        if (const QFileInfo old(file.dir().filePath(draft.fileName())); old.exists())
            QFile::setPermissions(draft.filePath(), old.permissions());
        if (!flushToDisk(draft.filePath()))
            return failToWrite(file.filePath(), qt_error_string());
    }
    for (const QString& sidecar : sidecarsOf(file))
        QFile::remove(sidecar);
    for (const QFileInfo& draft : drafts) {
        std::error_code error;
        std::filesystem::rename(draft.filesystemFilePath(),
                                file.dir().filePath(draft.fileName()).toStdString(), error);
        if (error)
            return failToWrite(file.filePath(), QString::fromStdString(error.message()));
    }
    return {};
}

} // namespace

Result<> checkWritable(const QString& path) {
    const QFileInfo file(path);
    if (file.isDir())
        return failToWrite(path, Text::tr("it is a folder"));
    if (!file.dir().exists())
        return failToWrite(path, Text::tr("there is no folder %1").arg(file.path()));
    if (!isStream(path) &&
        (!QFileInfo(file.path()).isWritable() || (file.exists() && !file.isWritable())))
        return failToWrite(path, Text::tr("you have no permission"));
    return {};
}

Result<> copyInto(const QString& path, QFile& source) {
    QFile target(path);
    if (!source.open(QIODevice::ReadOnly) || !target.open(QIODevice::Append))
        return failToWrite(path, (source.isOpen() ? target : source).errorString());
    while (!source.atEnd())
        if (const QByteArray part = source.read(1 << 20);
            part.isEmpty() || target.write(part) != part.size() || !target.flush())
            return failToWrite(path, (part.isEmpty() ? source : target).errorString());
    return {};
}

Result<> replaceFile(const QString& path,
                     const std::function<Result<>(const QString& draft)>& write) {
    RETURN_IF_FAILED(checkWritable(path));
    const bool streams = isStream(path);
    const QFileInfo given(path);
    const QFileInfo file(given.isSymLink() && given.exists() && !streams ? given.canonicalFilePath()
                                                                         : path);
    const DraftFolder folder(streams ? QDir::temp() : file.dir());
    if (!folder.isValid())
        return failToWrite(path, folder.errorString());
    const QString draft = folder.filePath(file.fileName());
    if (Result<> written = write(draft); !written)
        return fail(written.error().message.split(draft).join(path));

    const QFileInfoList drafts = QDir(folder.path()).entryInfoList(QDir::Files | QDir::Hidden);
    if (!streams)
        return putInPlace(drafts, file);
    if (drafts.size() > 1)
        return failToWrite(path, Text::tr("its format has several files, and a pipe takes one"));
    QFile whole(draft);
    return copyInto(path, whole);
}

Result<> writeFile(const QString& path, const QByteArray& content) {
    RETURN_IF_FAILED(checkWritable(path));
    if (isStream(path)) {
        QFile stream(path);
        const bool isWritten = stream.open(QIODevice::Append) &&
                               stream.write(content) == content.size() && stream.flush();
        return isWritten ? Result<>() : failToWrite(path, stream.errorString());
    }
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
