#pragma once

#include "core/files/elevation/ElevationImport.h"
#include "core/session/SessionFile.h"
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
    const QString& path() const { return m_file.path(); }
    void setInExercise(bool isInExercise) { m_file.setInExercise(isInExercise); }
    QString title() const;

    Autosave& autosave() { return m_autosave; }
    /// Where a save that has not ended is going; empty where there is none.
    QString savingTo() const;

    /// Says where the document that is already there came from.
    void attach(const QString& path, const QString& untitledName = {});
    /// Offers what a crash left of a scenario that is not open.
    void offerLeftWork();

    void open(const QString& path);
    /// `isSaved` for what can be made again at no cost.
    void create(const QString& name,
                const std::function<Result<ImportedElevation>(const Progress&)>& make,
                bool isSaved = false);
    /// Into its own file, it keeps what other programs have changed there, and takes that in.
    /// `then` runs only if it succeeds.
    void save(const QString& path, const std::function<void()>& then = {});

Q_SIGNALS:
    void changed();

    /// A document has been opened or made, and `path` now names its file.
    void attached();
    /// Whoever answers asks about unsaved work, and then runs `proceed`.
    void unsavedWorkAtStake(const std::function<void()>& proceed);

private:
    /// Runs a job whose result replaces the document, and asks again if that is edited meanwhile.
    void runReplacing(const QString& title, auto work, auto replace);
    struct WaitingSave {
        QString path;
        std::function<void()> then;
    };

    void startWaitingSave();
    void finishSave(const SessionFile::Save& save, const SessionFile::Saved& outcome);
    void watch();
    void noticeChange();
    void recoverEdits(const QString& file);
    void offerEdits(const QString& file);
    void offerOrphan(const QString& file);

    Document& m_document;
    Jobs& m_jobs;
    Notices& m_notices;
    SessionFile m_file;
    QString m_untitledName;
    std::weak_ptr<const QString> m_savingTo; ///< Its job owns it.
    std::weak_ptr<void> m_recovery;          ///< Likewise.
    /// Each starts from what the save or the recovery before it leaves.
    std::deque<WaitingSave> m_waitingSaves;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
    Autosave m_autosave;
};

} // namespace terrastage
