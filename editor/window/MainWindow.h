#pragma once

#include "editor/files/FileMenu.h"
#include "editor/window/Workbench.h"
#include "editor/window/Workspaces.h"

namespace terrastage {

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Call before making the QApplication, and `dressApplication` after.
    static void prepareApplication();
    static void dressApplication();

    /// The editor must outlive it. With no workspace, the one last used.
    explicit MainWindow(Workbench& editor, const QString& workspace = {});
    ~MainWindow() override;

    SceneView& viewport() const { return *m_viewport; }
    /// As if the files were dropped on it.
    void take(const QStringList& paths) { m_fileMenu.take(paths); }
    /// Whether all work has ended, and the viewport shows its result.
    bool isAtRest() const;
    /// Whether it was closed in order to start again, in another language.
    bool wantsRestart() const { return m_wantsRestart; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addMenus();
    void closeAfterAsking(bool restarts);
    void showTitle();

    Workbench& m_editor;
    Actions m_actions;
    Workspaces m_workspaces;
    SceneView* m_viewport;
    FileMenu m_fileMenu;
    bool m_mayClose = false;
    bool m_wantsRestart = false;
};

} // namespace terrastage
