#include "editor/window/MainWindow.h"

#include "editor/help/HelpActions.h"
#include "editor/stations/StationsFeature.h"
#include "editor/widgets/Stacking.h"
#include "editor/widgets/Theme.h"
#include "editor/window/Bars.h"
#include "editor/window/Keyboard.h"
#include "editor/window/NoticeBar.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QSettings>

namespace terrastage {
namespace {

constexpr const char* geometryKey = "window/geometry";

QStringList localFilesIn(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    return paths;
}

} // namespace

void MainWindow::prepareApplication() {
    QCoreApplication::setOrganizationName("TerraStage");
    QCoreApplication::setApplicationName("TerraStage");
    QGuiApplication::setDesktopFileName("terrastage");
    ViewportWidget::prepareApplication();
}

void MainWindow::dressApplication() {
    applyTheme();
}

MainWindow::MainWindow(Workbench& editor, const QString& workspace)
    : m_editor(editor), m_actions(editor, this), m_workspaces(*this, editor),
      m_viewport(new SceneView(editor)),
      m_fileMenu(editor, editor.debrief, editor.comparing, m_actions, *m_viewport) {
    setAcceptDrops(true);
    setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    addMenus();
    addToolBar(makeMainBar(editor, m_actions));
    setStatusBar(makeStatusLine(editor));
    setCentralWidget(new QWidget);
    stack(centralWidget(), {m_viewport, makeTransportBar(editor, m_actions)}, m_viewport);
    auto* noticeBar = new NoticeBar(m_viewport, editor.notices);

    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray()))
        resizeWithinScreen(*this, (screen()->availableSize() * 0.88).expandedTo({1280, 720}));
    if (isMaximized()) // or the docks would be fitted to the size that it has before it is shown
        resize(screen()->availableSize());
    m_workspaces.enter(workspace);
    m_viewport->setFocus();
    routeKeys(*m_viewport);
    connect(qApp, &QApplication::focusChanged, this, [&editor] { editor.document.endStep(); });
    connect(&editor.document, &Document::replaced, noticeBar, &QWidget::hide);
    connect(&editor.navigator, &Navigator::framed, noticeBar, &NoticeBar::dropError);
    connect(&editor.lab, &Lab::shownChanged, noticeBar, &NoticeBar::dropError);
    connect(&editor.document, &Document::changed, noticeBar,
            [&editor, noticeBar, seen = UndoHistory::State()]() mutable {
                if (std::exchange(seen, editor.document.history().state()) !=
                    editor.document.history().state())
                    noticeBar->dropError();
            });
    connect(&editor.document, &Document::changed, this, &MainWindow::showTitle);
    connect(&editor.storage, &Storage::changed, this, &MainWindow::showTitle);
    showTitle();
}

// The docks refer to the actions, which would otherwise end first.
MainWindow::~MainWindow() {
    hide(); // or the pointer, leaving a dock that is half gone, would lay the window out again
    qDeleteAll(findChildren<QDockWidget*>());
}

void MainWindow::addMenus() {
    QMenuBar& bar = *menuBar();
    const auto addMenu = [&](Menu which, const QString& title) {
        QMenu& menu = *bar.addMenu(title);
        for (auto [part, end] = m_editor.menuParts.equal_range(which); part != end; ++part) {
            if (!menu.isEmpty())
                menu.addSeparator();
            part->second(menu, m_actions, m_editor);
        }
    };
    bar.addMenu(&m_fileMenu);
    addMenu(Menu::Edit, Text::tr("&Edit"));
    addMenu(Menu::Plan, Text::tr("P&lan"));
    addMenu(Menu::View, Text::tr("&View"));
    addToolActions(*bar.addMenu(Text::tr("&Tools")), m_actions, m_editor);
    addMenu(Menu::Play, Text::tr("&Play"));
    addSharingActions(*bar.addMenu(Text::tr("&Stations")), m_actions, m_editor, m_editor.sharing,
                      m_fileMenu);
    m_workspaces.addDocks(*bar.addMenu(Text::tr("&Window")), m_actions);
    addHelpActions(*bar.addMenu(Text::tr("&Help")), m_actions, m_editor,
                   [this] { closeAfterAsking(true); });
}

void MainWindow::showTitle() {
    setWindowTitle(Text::tr("%1[*] – TerraStage").arg(m_editor.storage.title()));
    setWindowModified(m_editor.document.isModified());
}

bool MainWindow::isAtRest() const {
    return !m_editor.jobs.isBusy() && m_editor.document.isDagCurrent() &&
           !m_editor.comparing.isBusy() && !m_editor.watch.isBusy() &&
           std::ranges::none_of(findChildren<Worker*>(), &Worker::isBusy) &&
           m_viewport->live().isAtRest() && m_viewport->live().hasAllEffects();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(m_mayClose);
    if (m_mayClose) {
        m_workspaces.remember();
        m_editor.viewMemory.remember();
        QSettings().setValue(geometryKey, saveGeometry());
    } else {
        closeAfterAsking(false);
    }
}

void MainWindow::closeAfterAsking(bool restarts) {
    if (m_editor.jobs.isBusy() &&
        QMessageBox::question(
            this, Text::tr("Work under way"),
            Text::tr("%1 has not finished. Cancel it, and quit?").arg(m_editor.jobs.title())) !=
            QMessageBox::Yes)
        return;
    m_fileMenu.settleUnsavedWork([this, restarts] {
        m_mayClose = true;
        m_wantsRestart = restarts;
        QTimer::singleShot(0, this, &QWidget::close);
    });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!localFilesIn(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Later, so that the program it came from does not wait on our dialogs.
    QTimer::singleShot(0, this, [this, paths = localFilesIn(*event->mimeData())] { take(paths); });
}

} // namespace terrastage
