#include "editor/framework/Actions.h"

#include "editor/widgets/Theme.h"

#include <QFile>

namespace terrastage {

Actions::Actions(Editor& editor, QObject* parent) : QObject(parent), m_display(editor.display) {
    connect(&editor.transport, &Transport::loopChanged, this, &Actions::refresh);
    connect(&editor.document, &Document::changed, this, &Actions::refresh);
    connect(&editor.selection, &Selection::changed, this, &Actions::refresh);
    connect(&editor.transport, &Transport::anchorChanged, this, &Actions::refresh);
    connect(&editor.tools, &ToolBox::toolChanged, this, &Actions::refresh);
    connect(&editor.display, &Display::changed, this, &Actions::refresh);
}

QAction* Actions::add(QMenu& menu, const Spec& spec) {
    auto* action = m_byId[spec.id] = new QAction(spec.title, this);
    action->setObjectName(spec.id);
    action->setIconText(action->iconText()); // so that it stays when the menu's text changes
    action->setShortcut(spec.shortcut);
    action->setCheckable(spec.isChecked != nullptr);
    if (QFile::exists(":/icons/" + spec.id + ".svg"))
        action->setIcon(iconNamed(spec.id));
    if (!spec.shortcut.isEmpty())
        action->setToolTip(Text::tr("%1 (%2)").arg(
            action->iconText(), spec.shortcut.toString(QKeySequence::NativeText)));
    connect(action, &QAction::triggered, this, [this, run = spec.run] {
        run();
        refresh();
    });
    onRefresh([action, spec] {
        action->setEnabled(!spec.isEnabled || spec.isEnabled());
        action->setChecked(spec.isChecked && spec.isChecked());
    });
    menu.addAction(action);
    return action;
}

QAction* Actions::addSwitch(QMenu& menu, const QString& id, const QString& title,
                            bool DisplaySettings::*isOn) {
    return add(menu,
               {id,
                title,
                {},
                [this, isOn] {
                    m_display.change([isOn](DisplaySettings& settings) { settings.*isOn ^= true; });
                },
                {},
                [this, isOn] { return m_display.settings().*isOn; }});
}

QAction* Actions::limited(const QString& id, const std::function<bool()>& applies) {
    QAction* whole = (*this)[id];
    auto* action = new QAction(whole->icon(), whole->iconText(), this);
    action->setToolTip(whole->toolTip());
    connect(action, &QAction::triggered, whole, &QAction::trigger);
    onRefresh([=] { action->setEnabled(whole->isEnabled() && applies()); });
    return action;
}

void Actions::refresh() {
    for (const auto& update : m_refreshers)
        update();
}

void addToolActions(QMenu& menu, Actions& actions, Editor& editor) {
    for (const auto& tool : editor.tools.all()) {
        const Tool::Info& info = tool->info();
        actions
            .add(menu, {info.id, info.title, info.shortcut, [&] { editor.tools.choose(info.id); },
                        [&] { return info.isUsable(editor.document.isLocked()); },
                        [&] { return &editor.tools.current() == tool.get(); }})
            ->setStatusTip(info.hint);
    }
}

} // namespace terrastage
