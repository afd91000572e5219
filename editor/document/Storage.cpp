#include "editor/document/Storage.h"

#include "core/files/Outputs.h"
#include "core/files/package/ScenarioFile.h"
#include "core/scenario/takes/Revision.h"

#include <QDir>
#include <QSettings>

namespace terrastage {
namespace {

constexpr const char* recentKey = "files/recent";

void remember(const QString& path) {
    constexpr int maxRecentFiles = 10;
    QStringList paths = QStringList(path) + Storage::recentFiles();
    paths.removeDuplicates();
    QSettings().setValue(recentKey, paths.mid(0, maxRecentFiles));
}

QString timeOf(const QString& file) {
    return QLocale().toString(QFileInfo(file).lastModified(), QLocale::ShortFormat);
}

} // namespace

Result<WorldPointer> Storage::load(const QString& path, const Progress& progress) {
    return openScenario(path).and_then([&](const Scenario& scenario) {
        // So that showing a take never has to unpack its plan on the GUI thread.
        for (const auto& revision : scenario.revisions)
            static_cast<void>(planOf(scenario, revision.first));
        return World::build(scenario, {}, nullptr, progress, SimulationLimit::through({}, 500));
    });
}

QStringList Storage::recentFiles() {
    return QSettings().value(recentKey).toStringList();
}

Storage::Storage(Document& document, Jobs& jobs, Notices& notices)
    : m_document(document), m_jobs(jobs), m_notices(notices), m_file(document),
      m_autosave(document, notices) {
    m_settling.setSingleShot(true);
    m_settling.setInterval(400);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_settling,
            qOverload<>(&QTimer::start));
    connect(&m_settling, &QTimer::timeout, this, &Storage::noticeChange);
    connect(&jobs, &Jobs::changed, this, &Storage::startWaitingSave);
}

void Storage::runReplacing(const QString& title, auto work, auto replace) {
    m_document.endStep();
    m_jobs.run(title, work,
               [this, replace, asked = m_document.history().state()](const auto& made) {
                   if (m_document.history().state() == asked)
                       replace(made);
                   else
                       Q_EMIT unsavedWorkAtStake([replace, made] { replace(made); });
               });
}

QString Storage::title() const {
    return m_file.path().isEmpty() ? m_untitledName : QFileInfo(m_file.path()).completeBaseName();
}

void Storage::attach(const QString& path, const QString& untitledName) {
    m_untitledName = untitledName;
    m_waitingSaves.clear();
    m_file.attach(path.isEmpty() ? path : QFileInfo(path).absoluteFilePath(), m_document.stored());
    watch();
    Q_EMIT attached();
    if (const QStringList programs = programsUsing(m_file.path()); !programs.isEmpty())
        m_notices.tell(Text::tr("%1 is also open in %2. Saving here merges what is changed there.")
                           .arg(QFileInfo(path).fileName(), programs.join(", ")));
    if (const auto edits = m_autosave.follow(m_file.path(), m_file.saved()))
        offerEdits(*edits);
}

void Storage::watch() {
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    if (!m_file.path().isEmpty()) {
        m_watcher.addPaths({m_file.path(), QFileInfo(m_file.path()).path()});
        remember(m_file.path());
    }
    Q_EMIT changed();
}

void Storage::noticeChange() {
    if (!savingTo().isEmpty()) {
        m_settling.start();
        return;
    }
    for (const QString& file : {m_file.path(), m_file.path() + "-wal"})
        if (!m_file.path().isEmpty() && QFile::exists(file) && !m_watcher.files().contains(file))
            m_watcher.addPath(file);
    if (!m_file.pollFileChanged())
        return;
    const QString name = QFileInfo(m_file.path()).fileName();
    if (!QFile::exists(m_file.path())) {
        m_notices.warn(Text::tr("%1 has been moved or deleted. Save to write it again.").arg(name));
        return;
    }
    m_notices.post({Notice::Kind::Warning,
                    Text::tr("Another program has changed %1.").arg(name),
                    {{Text::tr("Save, and merge its changes"),
                      [this, path = m_file.path()] {
                          if (path == m_file.path())
                              save(path);
                      }},
                     {Text::tr("Reload, and drop changes made here"), [this, path = m_file.path()] {
                          if (path == m_file.path())
                              open(path);
                      }}}});
}

void Storage::open(const QString& path) {
    runReplacing(
        Text::tr("Opening %1").arg(QFileInfo(path).fileName()),
        [path](const Progress& progress) { return load(path, progress); },
        [this, path](const WorldPointer& world) {
            m_document.replace(world, true);
            attach(path);
        });
}

void Storage::create(const QString& name,
                     const std::function<Result<ImportedElevation>(const Progress&)>& make,
                     bool isSaved) {
    using Made = std::pair<WorldPointer, QStringList>;
    const auto work = [make](const Progress& progress) -> Result<Made> {
        const auto made = make(progress);
        RETURN_IF_FAILED(made);
        return World::build(made->scenario).map([&](const WorldPointer& world) {
            return Made(world, made->warnings);
        });
    };
    runReplacing(Text::tr("Making %1").arg(name), work, [this, name, isSaved](const Made& made) {
        m_document.replace(made.first, isSaved);
        attach({}, name);
        if (!made.second.isEmpty())
            m_notices.warn(made.second.join('\n'));
    });
}

QString Storage::savingTo() const {
    if (!m_waitingSaves.empty())
        return m_waitingSaves.back().path;
    return m_savingTo.expired() ? QString() : *m_savingTo.lock();
}

void Storage::save(const QString& path, const std::function<void()>& then) {
    m_waitingSaves.push_back({path, then});
    startWaitingSave();
}

void Storage::startWaitingSave() {
    if (m_waitingSaves.empty() || !m_savingTo.expired() || !m_recovery.expired())
        return;
    const WaitingSave asked = m_waitingSaves.front();
    m_waitingSaves.pop_front();
    const auto target = std::make_shared<const QString>(asked.path);
    m_savingTo = target;

    const SessionFile::Save save = m_file.beginSave(QFileInfo(asked.path).absoluteFilePath());
    m_jobs.run(
        Text::tr("Saving %1").arg(QFileInfo(asked.path).fileName()),
        [save](const Progress& progress) { return save.run(progress); },
        [this, asked, target, save](const SessionFile::Saved& outcome) {
            if (save.scenario.base != m_document.scenario().base)
                return; // another scenario has been opened meanwhile
            finishSave(save, outcome);
            if (asked.then)
                Q_EMIT unsavedWorkAtStake(asked.then); // there may be new edits
        });
}

void Storage::finishSave(const SessionFile::Save& save, const SessionFile::Saved& outcome) {
    const bool isOtherFile = !isSameFile(save.path, m_file.path());
    m_file.finishSave(save, outcome);
    watch();
    if (m_autosave.follow(m_file.path(), m_file.saved()) && isOtherFile)
        m_autosave.replaceLeftEdits(); // they belong to the file that this one replaced
    m_notices.tell(
        (outcome.file.hasOthersChanges
             ? Text::tr("Saved %1, with the changes that another program had made in it.")
             : Text::tr("Saved %1."))
            .arg(m_file.path()));
    m_notices.warnOfSome(outcome.file.remarks);
}

void Storage::offerLeftWork() {
    if (const QStringList orphans = Autosave::orphans(); !orphans.isEmpty()) {
        offerOrphan(orphans.front());
        return;
    }
    for (const QString& path : recentFiles())
        if (Autosave::hasLeftEdits(path) && QFile::exists(path))
            m_notices.post({Notice::Kind::Warning,
                            Text::tr("Unsaved work on %1 can be recovered.").arg(path),
                            {{Text::tr("Open it"), [this, path] {
                                  Q_EMIT unsavedWorkAtStake([this, path] { open(path); });
                              }}}});
}

void Storage::recoverEdits(const QString& file) {
    using Recovered = std::pair<WorldPointer, QStringList>;
    const auto pending = std::make_shared<bool>();
    m_recovery = pending;
    const auto work = [file, saved = m_file.saved(), pending](const Progress& progress) {
        return recoverAutosave(file, *saved).and_then([&](const MergedSave& kept) {
            return World::build(kept.saved, {}, nullptr, progress)
                .map([&](const WorldPointer& world) { return Recovered(world, kept.remarks); });
        });
    };
    runReplacing(Text::tr("Recovering"), work,
                 [this, file, saved = m_file.saved()](const Recovered& recovered) {
                     if (saved !=
                         m_file.saved()) // a save has ended meanwhile, whose work this would undo
                         return recoverEdits(file);
                     m_document.replace(recovered.first, false);
                     m_autosave.replaceLeftEdits();
                     m_notices.warnOfSome(recovered.second);
                 });
}

void Storage::offerEdits(const QString& file) {
    const auto recover = [this, file] {
        Q_EMIT unsavedWorkAtStake([this, file] { recoverEdits(file); });
    };
    m_notices.post({Notice::Kind::Question,
                    Text::tr("%1 was not closed properly. Its unsaved work was kept at %2.")
                        .arg(title(), timeOf(file)),
                    {{Text::tr("Recover"), recover},
                     {Text::tr("Discard"), [this] { m_autosave.replaceLeftEdits(); }}}});
}

void Storage::offerOrphan(const QString& file) {
    const auto recover = [this, file] {
        runReplacing(
            Text::tr("Recovering"),
            [file](const Progress& progress) { return load(file, progress); },
            [this, file](const WorldPointer& world) {
                m_document.replace(world, false);
                attach({}, Text::tr("Recovered scenario"));
                m_autosave.takeOver(file);
            });
    };
    m_notices.post(
        {Notice::Kind::Question,
         Text::tr("A scenario that was never saved was kept at %1.").arg(timeOf(file)),
         {{Text::tr("Recover"), recover}, {Text::tr("Discard"), [file] { QFile::remove(file); }}}});
}

} // namespace terrastage
