#pragma once

#include "core/files/FileState.h"
#include "core/session/Session.h"
#include "core/sharing/Merging.h"

namespace terrastage {

/// Ties a session to its file. What another program changes there, such as an import or a GIS, is
/// merged into the session, and so reaches its exercise.
class SessionFile {
public:
    struct Saved {
        MergedSave file;
        /// The session's scenario with what others had changed in the file, if they had.
        std::optional<Scenario> merged = {};
    };

    /// The part of a save that may run on any thread.
    struct Save {
        QString path;
        QString origin; ///< The session's file, if it has one.
        std::shared_ptr<const Scenario> before;
        Scenario scenario;
        Hash version = 0;
        bool isInExercise = false;

        std::vector<WorldPointer> lenders = {};
        /// Otherwise the Progress hears only of waiting for another writer.
        bool reportsSealing = true;

        Result<Saved> run(const Progress& progress) const;
    };

    explicit SessionFile(Session& session) : m_session(session) {}

    /// The file held `saved` when it was last read or written. The path may be empty.
    void attach(const QString& path, Scenario saved);
    const QString& path() const { return m_path; }
    const std::shared_ptr<const Scenario>& saved() const { return m_saved; }
    void setInExercise(bool isInExercise) { m_isInExercise = isInExercise; }

    /// Whether the file has been written since this was last asked, other than by a save of ours.
    bool pollFileChanged();
    /// Takes no lock, and is cheap while the file is as it was.
    void mergeOutsideChanges();
    bool needsSave() const { return m_isUnreadable || m_session.isModified(); }

    /// Into the session's own file it merges. Any other file it replaces.
    Save beginSave(const QString& path);
    /// The session gains what others had changed in the file, and keeps what it has gained since.
    void finishSave(const Save& save, const Saved& outcome);
    /// All of that at once. The session is told of any clashes.
    Result<> save(const Progress& waiting = {});

private:
    Session& m_session;
    QString m_path;
    std::shared_ptr<const Scenario> m_saved;
    FileState m_state;
    bool m_isInExercise = false;
    bool m_isUnreadable = false;
};

/// Opens a file, lets `edit` work on its session, and saves it, all under the file's write lock.
/// If anything fails, the file is as it was.
Result<> editScenarioFile(const QString& path, const std::function<Result<>(Session&)>& edit,
                          const Progress& waiting = {}, const Progress& sealing = {});

} // namespace terrastage
