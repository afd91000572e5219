#pragma once

#include "editor/Editor.h"

#include <QAction>
#include <QMenu>
#include <QMenuBar>

namespace terrastage {

class FileMenu;

/// Every command of the window, each declared once.
class Actions : public QObject {
public:
    struct Spec {
        QString id; ///< Also the name of its icon, where it has one.
        QString title;
        QKeySequence shortcut;
        std::function<void()> run;
        std::function<bool()> isEnabled = {};
        std::function<bool()> isChecked = {};
    };

    Actions(Editor& editor, QObject* parent);

    QAction* add(QMenu& menu, const Spec& spec);
    /// Needs the action to exist.
    QAction* operator[](const QString& id) const { return m_byId.at(id); }
    /// Calls `update` whenever the actions' states are brought up to date.
    void onRefresh(std::function<void()> update) { m_refreshers.push_back(std::move(update)); }
    void refresh();

private:
    std::map<QString, QAction*> m_byId;
    std::vector<std::function<void()>> m_refreshers;
};

void addEditActions(QMenu& menu, Actions& actions, Editor& editor);
void addToolActions(QMenu& menu, Actions& actions, Editor& editor);
void addViewActions(QMenu& menu, Actions& actions, Editor& editor);
void addPlayActions(QMenu& menu, Actions& actions, Editor& editor);
void addSharingActions(QMenu& menu, Actions& actions, Editor& editor, FileMenu& files);
/// Last, since it lists the shortcuts of the other menus.
void addHelpActions(QMenu& menu, Actions& actions, Editor& editor,
                    const std::function<void()>& restart);

} // namespace terrastage
