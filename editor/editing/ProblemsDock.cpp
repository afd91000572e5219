#include "core/scenario/Problems.h"
#include "editor/editing/EditingFeature.h"
#include "editor/framework/Actions.h"
#include "editor/framework/Editor.h"
#include "editor/widgets/RowList.h"
#include "editor/widgets/Stacking.h"
#include "editor/widgets/Theme.h"

namespace terrastage {

QWidget* makeProblemsDock(Editor& editor, Actions& /*actions*/) {
    const auto problems = std::make_shared<std::vector<Problem>>();
    auto* list = new RowList(Text::tr("Problems"),
                             {{.text = [problems](int row) { return (*problems)[row].message; },
                               .icon =
                                   [problems](int row) {
                                       return swatchOf((*problems)[row].isFault ? theme::bad
                                                                                : theme::selected);
                                   }}},
                             Text::tr("No problems found."));
    // Even out of sight, since the dock's title counts them.
    const auto refresh = [&editor, list, problems] {
        const auto& dag = editor.document.dag();
        *problems = dag ? dag->problems : std::vector<Problem>();
        list->refresh(static_cast<int>(problems->size()));
        list->setWindowTitle(problems->empty() ? Text::tr("Problems")
                                               : Text::tr("Problems (%L1)").arg(problems->size()));
    };
    refresh();
    QObject::connect(&editor.document, &Document::dagChanged, list, refresh);

    const auto goToCause = [&editor, problems](const QModelIndex& index) {
        const Problem problem = (*problems)[index.row()];
        if (problem.time)
            editor.transport.seek(*problem.time);
        if (problem.rule)
            Q_EMIT editor.selection.ruleWanted(toText(*problem.rule));
        else if (problem.entity)
            editor.reveal({.entities = {*problem.entity}});
        else
            editor.reveal(problem.event ? Items{{*problem.event}}
                                        : Items{{}, {problem.region.value_or(0)}});
    };
    QObject::connect(list, &RowList::clicked, list, goToCause);
    QObject::connect(list, &RowList::activated, list, goToCause);
    return list;
}

} // namespace terrastage
