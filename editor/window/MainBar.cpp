#include "core/files/tables/Columns.h"
#include "editor/widgets/BarField.h"
#include "editor/window/Bars.h"

#include <QShortcut>
#include <QToolButton>

namespace terrastage {
namespace {

QLineEdit* makeGoToField(Workbench& editor) {
    auto* field = new BarField;
    field->setObjectName("goTo");
    field->setAccessibleName(Text::tr("Go to"));
    field->setPlaceholderText(Text::tr("Go to a place"));
    field->setToolTip(Text::tr("11T QM 22402 98191, or 46.9, -114.08, or x, y (Ctrl+G)"));
    field->setMinimumWidth(110);
    field->setMaximumWidth(230);
    field->setSizePolicy(QSizePolicy::MinimumExpanding, QSizePolicy::Fixed);

    new QShortcut(Qt::CTRL | Qt::Key_G, field, [field] {
        field->setFocus();
        field->selectAll();
    });
    QObject::connect(field, &QLineEdit::returnPressed, field, [&editor, field] {
        const Lattice& lattice = editor.scenario().lattice();
        const auto place = parsePlace(field->text(), editor.scenario().system, lattice);
        if (!editor.notices.succeeded(place))
            return;
        editor.debrief.ask([&](Debrief::Questions& questions) { questions.spot = *place; });
        editor.navigator.showBox(boxAround(*place, 60));
        field->clearFocus();
    });
    return field;
}

} // namespace

QToolBar* makeMainBar(Workbench& editor, const Actions& actions) {
    auto* bar = new QToolBar(Text::tr("Tools"));
    bar->setObjectName("tools");
    bar->setMovable(false);
    bar->toggleViewAction()->setVisible(false);
    bar->setIconSize({22, 22});
    bar->addActions(
        {actions["new"], actions["open"], actions["save"], actions["undo"], actions["redo"]});
    for (const auto& tool : editor.tools.all()) {
        if (QStringList{"select", "brush", "crater", "actor", "inspect"}.contains(tool->info().id))
            bar->addSeparator();
        bar->addAction(actions[tool->info().id]);
    }
    bar->addSeparator();
    bar->addWidget(makeGoToField(editor));
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    bar->addActions({actions["author"], actions["instructor"], actions["analyst"]});
    return bar;
}

} // namespace terrastage
