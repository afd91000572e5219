#include "editor/window/Bars.h"

#include <QToolButton>

namespace terrastage {

QToolBar* makeMainBar(Workbench& editor, const Actions& actions) {
    auto* bar = new QToolBar(Text::tr("Tools"));
    bar->setObjectName("tools");
    bar->setMovable(false);
    bar->toggleViewAction()->setVisible(false);
    bar->setIconSize({20, 20});
    bar->addActions(
        {actions["new"], actions["open"], actions["save"], actions["undo"], actions["redo"]});
    for (const auto& tool : editor.tools.all()) {
        if (QStringList{"select", "brush", "line", "crater", "actor", "inspect"}.contains(
                tool->info().id))
            bar->addSeparator();
        bar->addAction(actions[tool->info().id]);
    }
    bar->addSeparator();
    bar->addWidget(makeFindField(editor, actions));
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    bar->addActions({actions["author"], actions["instructor"], actions["analyst"]});
    return bar;
}

} // namespace terrastage
