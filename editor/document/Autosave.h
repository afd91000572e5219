#pragma once

#include "editor/document/Document.h"

#include <QLockFile>
#include <QTimer>

namespace terrastage {

/// Keeps unsaved work where it can be found after a crash: the edits beside the scenario's file, or
/// a whole scenario in the user's data folder where it has no file that can be written beside.
class Autosave : public QObject {
public:
    Autosave(Document& document, Notices& notices);
    ~Autosave() override { discardOwn(); }

    /// Drops the work kept so far, and starts on a scenario; `path` is empty if it has no file.
    /// Gives the edits that a crash left beside that file, if any. They stay until
    /// `replaceLeftEdits`, and new work is meanwhile kept elsewhere. The file holds `saved`.
    std::optional<QString> follow(const QString& path, std::shared_ptr<const Scenario> saved);
    /// Once the user has recovered them or ruled them out.
    void replaceLeftEdits();
    /// Goes on with a whole scenario that a crash left.
    void takeOver(const QString& orphan);
    void saveNow();

    bool isBusy() const { return m_worker.isBusy(); }

    /// Whole scenarios that no running editor is looking after.
    static QStringList orphans();
    static bool hasLeftEdits(const QString& path);

private:
    void discard();
    void discardOwn();
    bool claim(const QString& file, bool isWhole);

    Document& m_document;
    Notices& m_notices;
    QString m_file;
    std::shared_ptr<const Scenario> m_saved;
    bool m_isWhole = false;
    std::unique_ptr<QLockFile> m_lock;
    QString m_leftEdits;
    std::unique_ptr<QLockFile> m_leftLock;
    std::optional<Hash> m_keptState;
    bool m_hasWarned = false;
    QTimer m_delay;
    Worker m_worker;
};

} // namespace terrastage
