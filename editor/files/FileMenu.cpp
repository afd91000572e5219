#include "editor/files/FileMenu.h"

#include "core/files/FileKind.h"
#include "core/world/Sample.h"
#include "editor/files/Dialogs.h"
#include "editor/files/ExportActions.h"
#include "editor/files/ImportActions.h"
#include "editor/framework/FileQuestions.h"
#include "editor/widgets/Typing.h"

#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>
#include <QTimer>

namespace terrastage {
namespace {

QString scenarioFilter() {
    return Text::tr("Scenarios (*.gpkg)");
}

} // namespace

FileMenu::FileMenu(Editor& editor, const Debrief& debrief, const Comparing& comparing,
                   Actions& actions, SceneView& view)
    : QMenu(Text::tr("&File")), m_editor(editor), m_view(view) {
    addNewActions(*addMenu(Text::tr("New")), actions);
    actions.add(*this, {"open", Text::tr("Open…"), QKeySequence::Open, [this] {
                            if (const auto path =
                                    askForFile(m_view.window(), Text::tr("Open"), scenarioFilter()))
                                take({*path});
                        }});
    QMenu* recent = addMenu(Text::tr("Open recent"));
    connect(this, &QMenu::aboutToShow, this, [this, recent] { listRecentFiles(*recent); });
    connect(&editor.storage, &Storage::unsavedWorkAtStake, this,
            [this](const std::function<void()>& proceed) {
                QTimer::singleShot(0, this, [this, proceed] { settleUnsavedWork(proceed); });
            });
    addSeparator();
    actions.add(*this, {"save", Text::tr("Save"), QKeySequence::Save, [this] { save(); }});
    actions.add(*this, {"saveAs", Text::tr("Save as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
                        [this] { saveAs(); }});
    addSeparator();
    addImportActions(*addMenu(Text::tr("Import")), actions, editor, view);
    addExportActions(*addMenu(Text::tr("Export")), actions, editor, debrief, comparing, view);
    addSeparator();
    actions.add(*this, {"quit", Text::tr("Quit"), Qt::CTRL | Qt::Key_Q,
                        [this] { m_view.window()->close(); }});
}

void FileMenu::addNewActions(QMenu& menu, Actions& actions) {
    const auto fromElevation = [this] {
        createFrom(
            askForFiles(m_view.window(), Text::tr("New from elevation files"),
                        Text::tr("Elevation (*.tif *.tiff *.hgt *.dt0 *.dt1 *.dt2 *.dem *.asc *.bt "
                                 "*.nc *.xyz *.img *.bil *.vrt *.png *.r16 *.raw *.zip *.gz)")));
    };
    const auto sample = [this] {
        m_editor.storage.create(
            Text::tr("Sample exercise"),
            [](const Progress& progress) {
                return makeSample(progress).map([](const Scenario& scenario) {
                    return ImportedElevation{scenario, {}};
                });
            },
            true);
    };
    actions.add(menu, {"new", Text::tr("From elevation files…"), QKeySequence::New, fromElevation});
    actions.add(menu,
                {"newFractal", Text::tr("On fractal ground…"), {}, [this] {
                     settleUnsavedWork([this] { showFractalDialog(m_view.window(), m_editor); });
                 }});
    actions.add(menu, {"newSample", Text::tr("The sample exercise"), {}, [this, sample] {
                           settleUnsavedWork(sample);
                       }});
}

void FileMenu::listRecentFiles(QMenu& menu) {
    menu.clear();
    for (const QString& path : Storage::recentFiles())
        menu.addAction(QString(path).replace("&", "&&"), this, [this, path] { open(path); });
    menu.setEnabled(!menu.isEmpty());
}

void FileMenu::take(const QStringList& paths) {
    const auto guess = [paths](const Progress&) {
        return Result<FileKind>(guessKindOf(paths.front()));
    };
    // Queued, since a question may follow, and jobs must go on while it waits for its answer.
    m_editor.jobs.run(Text::tr("Reading…"), guess, [this, paths](FileKind kind) {
        QTimer::singleShot(0, this, [this, paths, kind] {
            if (kind == FileKind::Scenario)
                open(paths.front());
            else if (kind == FileKind::Elevation)
                createFrom(paths);
            else
                startImport(m_view.window(), m_editor, paths.front(), kind);
        });
    });
}

void FileMenu::open(const QString& path) {
    settleUnsavedWork([this, path] { m_editor.storage.open(path); });
}

void FileMenu::createFrom(const QStringList& elevationFiles) {
    if (!elevationFiles.isEmpty())
        settleUnsavedWork([this, elevationFiles] {
            showElevationDialog(m_view.window(), m_editor, elevationFiles);
        });
}

void FileMenu::settleUnsavedWork(const std::function<void()>& proceed) {
    finishTyping(*m_view.window());
    const auto answer = !m_editor.document.isModified()
                            ? QMessageBox::Discard
                            : QMessageBox::question(
                                  m_view.window(), Text::tr("Unsaved work"),
                                  Text::tr("Save the changes to %1?").arg(m_editor.storage.title()),
                                  QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel,
                                  QMessageBox::Save);
    if (answer == QMessageBox::Save)
        save(proceed);
    else if (answer == QMessageBox::Discard)
        proceed();
}

void FileMenu::save(const std::function<void()>& then) {
    finishTyping(*m_view.window());
    Storage& storage = m_editor.storage;
    if (const QString pending = storage.savingTo(); !pending.isEmpty()) {
        storage.save(pending, then);
        return;
    }
    if (storage.path().isEmpty()) {
        saveAs(then);
        return;
    }
    storage.save(storage.path(), then);
}

void FileMenu::saveAs(const std::function<void()>& then) {
    if (const auto path = askWhereToSave(m_view.window(), Text::tr("Save as"), scenarioFilter(),
                                         m_editor.storage.title() + ".gpkg", true))
        m_editor.storage.save(*path, then);
}

} // namespace terrastage
