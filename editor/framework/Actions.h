#pragma once

#include "editor/framework/Editor.h"

#include <QAction>
#include <QMenu>
#include <QMenuBar>

namespace terrastage {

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
    const std::map<QString, QAction*>& all() const { return m_byId; }
    /// One that switches a display setting on and off.
    QAction* addSwitch(QMenu& menu, const QString& id, const QString& title,
                       bool DisplaySettings::*isOn);
    /// An existing action, for a button that stands for only some of its uses.
    QAction* limited(const QString& id, const std::function<bool()>& applies);
    /// Calls `update` whenever the actions' states are brought up to date.
    void onRefresh(std::function<void()> update) { m_refreshers.push_back(std::move(update)); }
    void refresh();

private:
    Display& m_display;
    std::map<QString, QAction*> m_byId;
    std::vector<std::function<void()>> m_refreshers;
};

void addToolActions(QMenu& menu, Actions& actions, Editor& editor);

} // namespace terrastage
