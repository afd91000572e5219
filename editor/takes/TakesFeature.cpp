#include "editor/takes/TakesFeature.h"

#include "editor/document/TakeEditing.h"

namespace terrastage {

namespace {

void addInputActions(QMenu& menu, Actions& actions, const Instructing& instructing) {
    const EventIds& selected = instructing.editor.selection.items().events;
    const auto isAnyToCome = [instructing, &selected] { return instructing.isAnyToCome(selected); };
    actions.add(menu, {"fire", Text::tr("Fire now"), Qt::CTRL | Qt::Key_Return,
                       [instructing, &selected] { instructing.fire(selected); }, isAnyToCome});
    actions.add(
        menu, {"delay",
               Text::tr("Delay by 30 s in this take"),
               {},
               [instructing, &selected] { instructing.delay(selected, std::chrono::seconds(30)); },
               isAnyToCome});
    actions.add(menu, {"cancel",
                       Text::tr("Cancel in this take"),
                       {},
                       [instructing, &selected] { instructing.cancel(selected); },
                       [instructing, &selected, isAnyToCome] {
                           return isAnyToCome() || !instructing.toCancel(selected, 1).empty();
                       }});
}

void addTakeActions(QMenu& menu, Actions& actions, const Instructing& instructing) {
    Document& document = instructing.editor.document;
    const auto hasTake = [&document] { return document.take() != nullptr; };
    actions.add(menu,
                {"take", Text::tr("New take"), {}, [instructing] { instructing.startTake(); }});
    actions.add(menu, {"endTake",
                       Text::tr("End take"),
                       {},
                       [instructing] { instructing.endTake(); },
                       [&document] { return document.isTakeOpen(); }});
    actions.add(menu, {"branch", Text::tr("Branch from here"), Qt::CTRL | Qt::Key_B,
                       [&document] { branchHere(document); }, hasTake});
    actions.add(menu, {"runAgain",
                       Text::tr("Run again"),
                       {},
                       [instructing] { instructing.runAgain(); },
                       hasTake});
    actions.add(
        menu,
        {"whatIf", Text::tr("What if"), {}, [instructing] { instructing.askWhatIf(); }, hasTake});
}

} // namespace

void registerTakes(Editor& editor, LiveFeed& feed, Debrief& debrief, Comparing& comparing) {
    const Instructing instructing{editor, feed, debrief, comparing};
    editor.docks.push_back(
        {"takes", Text::tr("Takes"), Qt::LeftDockWidgetArea,
         [instructing](Editor&, Actions& actions) { return makeTakesDock(instructing, actions); }});
    editor.docks.push_back(
        {"held", Text::tr("Held events"), Qt::LeftDockWidgetArea,
         [instructing](Editor&, Actions&) { return makeHeldEventsDock(instructing); }});
    for (const auto add : {addInputActions, addTakeActions})
        editor.menuParts.emplace(Menu::Play,
                                 [instructing, add](QMenu& menu, Actions& actions, Editor&) {
                                     add(menu, actions, instructing);
                                 });
}

} // namespace terrastage
