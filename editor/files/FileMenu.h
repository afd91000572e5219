#pragma once

#include "editor/debrief/Comparing.h"
#include "editor/debrief/Debrief.h"
#include "editor/framework/Actions.h"
#include "editor/views/SceneView.h"

namespace terrastage {

/// Making, opening, importing and saving, with the questions that keep work from being lost.
class FileMenu : public QMenu {
public:
    FileMenu(Editor& editor, const Debrief& debrief, const Comparing& comparing, Actions& actions,
             SceneView& view);

    /// Does with files what their kind suggests, as when they are dropped on the window.
    void take(const QStringList& paths);
    /// Runs `proceed` once unsaved work has been saved or given up; that may be later, or never.
    void settleUnsavedWork(const std::function<void()>& proceed);

    void saveAs(const std::function<void()>& then = {});

private:
    void addNewActions(QMenu& menu, Actions& actions);

    void listRecentFiles(QMenu& menu);
    void open(const QString& path);
    void createFrom(const QStringList& elevationFiles);
    void save(const std::function<void()>& then = {});

    Editor& m_editor;
    QWidget& m_view;
};

} // namespace terrastage
