#pragma once

#include "core/files/FileState.h"
#include "core/files/elevation/ElevationImport.h"
#include "editor/document/Autosave.h"
#include "editor/document/Jobs.h"

#include <QFileSystemWatcher>

namespace terrastage {

/// Ties the document to its file. Whoever replaces the document asks about unsaved work first.
class Storage : public QObject {
    Q_OBJECT

public:
    static Result<WorldPointer> load(const QString& path, const Progress& progress = {});
    static QStringList recentFiles();

    Storage(Document& document, Jobs& jobs, Notices& notices);

    /// Empty for a scenario that has no file yet.
    const QString& path() const { return m_path; }
    QString title() const;
    bool isChangedOnDisk() const { return !m_path.isEmpty() && FileState::of(m_path) != m_state; }
    Autosave& autosave() { return m_autosave; }
    /// Where a save that has not ended is going; empty where there is none.
    QString savingTo() const { return m_savingTo.expired() ? QString() : *m_savingTo.lock(); }

    /// Says where the document that is already there came from.
    void attach(const QString& path, const QString& untitledName = {});
    /// Offers what a crash left of a scenario that is not open.
    void offerLeftWork();

    void open(const QString& path);
    /// `isSaved` for what can be made again at no cost.
    void create(const QString& name,
                const std::function<Result<ImportedElevation>(const Progress&)>& make,
                bool isSaved = false);
    /// `then` runs only if it succeeds.
    void save(const QString& path, const std::function<void()>& then = {});

Q_SIGNALS:
    void changed();
    /// Whoever answers asks about unsaved work, and then runs `proceed`.
    void unsavedWorkAtStake(const std::function<void()>& proceed);

private:
    /// Runs a job whose result replaces the document, and asks again if that is edited meanwhile.
    void runReplacing(const QString& title, auto work, auto replace);
    void watch(const QString& path);
    void noticeChange();
    void offerEdits(const QString& file);
    void offerOrphan(const QString& file);

    Document& m_document;
    Jobs& m_jobs;
    Notices& m_notices;
    QString m_path;
    QString m_untitledName;
    std::weak_ptr<const QString> m_savingTo; ///< Its job owns it.
    FileState m_state;
    FileState m_noticedState;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
    Autosave m_autosave;
};

} // namespace terrastage
