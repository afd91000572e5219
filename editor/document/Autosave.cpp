#include "editor/document/Autosave.h"

#include "core/files/package/ScenarioFile.h"
#include "core/sharing/Merging.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace terrastage {
namespace {

QDir unsavedFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/unsaved";
}

QString editsBeside(const QString& path) {
    return path + ".autosave";
}

/// Null where a running editor has it, or the folder cannot be written.
std::unique_ptr<QLockFile> lockFor(const QString& file) {
    auto lock = std::make_unique<QLockFile>(file + ".lock");
    lock->setStaleLockTime(0);
    return lock->tryLock(0) ? std::move(lock) : nullptr;
}

} // namespace

Autosave::Autosave(Document& document, Notices& notices)
    : m_document(document), m_notices(notices) {
    m_delay.setSingleShot(true);
    m_delay.setInterval(std::chrono::seconds(15));
    connect(&m_delay, &QTimer::timeout, this, &Autosave::saveNow);
    connect(&document, &Document::changed, this, [this] {
        if (m_keptState && !m_document.isModified())
            discard();
        else if (m_document.isModified() && m_keptState != m_document.version() &&
                 !m_delay.isActive())
            m_delay.start();
    });
}

bool Autosave::claim(const QString& file, bool isWhole) {
    m_lock.reset();
    m_lock = lockFor(file);
    m_file = m_lock ? file : QString();
    m_isWhole = isWhole;
    return m_lock != nullptr;
}

std::optional<QString> Autosave::follow(const QString& path,
                                        std::shared_ptr<const Scenario> saved) {
    discardOwn();
    m_saved = std::move(saved);
    m_lock.reset();
    m_file.clear();
    if (m_document.isModified())
        m_delay.start();
    m_leftLock.reset();
    if (path.isEmpty() || !claim(editsBeside(path), false) || !QFile::exists(m_file))
        return std::nullopt;
    m_leftLock = std::move(m_lock);
    return m_leftEdits = std::exchange(m_file, {});
}

void Autosave::replaceLeftEdits() {
    if (!m_leftLock)
        return;
    discardOwn();
    m_lock = std::move(m_leftLock);
    m_file = m_leftEdits;
    m_isWhole = false;
    if (m_document.isModified())
        saveNow();
    else
        discard();
}

void Autosave::takeOver(const QString& orphan) {
    claim(orphan, true);
}

void Autosave::saveNow() {
    if (!m_document.isModified())
        return;
    if (m_file.isEmpty()) {
        unsavedFolder().mkpath(".");
        claim(unsavedFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".gpkg"), true);
    }
    auto copy = m_document.copyForSaving();
    m_keptState = copy.second;
    m_worker.replaceWaiting([this, scenario = std::move(copy.first), file = m_file, saved = m_saved,
                             isWhole = m_isWhole](const Progress& progress) -> Worker::Finish {
        const Result<> kept = withinMemory([&]() -> Result<> {
            if (file.isEmpty())
                return fail(Text::tr("%1 cannot be written.").arg(unsavedFolder().path()));
            if (!isWhole)
                return writeAutosave(file, *saved, scenario);
            return QFile::exists(file) ? saveScenario(file, scenario)
                                       : createScenarioFile(file, scenario, progress);
        });
        return [this, kept, file] {
            if (!kept && file == m_file && m_keptState && !std::exchange(m_hasWarned, true))
                m_notices.warn(Text::tr("Autosave failed, so a crash would lose unsaved work. %1")
                                   .arg(kept.error().message));
        };
    });
}

void Autosave::discardOwn() {
    m_delay.stop();
    if (m_keptState || m_isWhole)
        discard();
}

void Autosave::discard() {
    m_delay.stop();
    m_keptState.reset();
    m_worker.abandon();
    if (!m_file.isEmpty())
        QFile::remove(m_file);
}

QStringList Autosave::orphans() {
    QStringList files;
    for (const QFileInfo& file : unsavedFolder().entryInfoList({"*.gpkg"}, QDir::Files, QDir::Time))
        if (lockFor(file.filePath()))
            files.append(file.filePath());
    return files;
}

bool Autosave::hasLeftEdits(const QString& path) {
    return QFile::exists(editsBeside(path)) && lockFor(editsBeside(path));
}

} // namespace terrastage
