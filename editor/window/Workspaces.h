#pragma once

#include "editor/framework/Actions.h"

#include <QDockWidget>
#include <QMainWindow>

namespace terrastage {

/// The docks, and their arrangement for each kind of user, which is kept in the user's settings.
class Workspaces {
public:
    static QStringList ids();

    Workspaces(QMainWindow& window, Editor& editor) : m_window(window), m_editor(editor) {}

    /// After the actions that the docks show.
    void addDocks(QMenu& menu, Actions& actions);
    /// With no id, the one last used.
    void enter(const QString& id = {});
    void remember() const;

private:
    void arrange();
    /// Among the viewport and the open docks.
    void stepFocus(int direction);
    void floatFocused();

    QMainWindow& m_window;
    Editor& m_editor;
    std::map<QString, QDockWidget*> m_docks;
    QString m_current;
};

} // namespace terrastage
