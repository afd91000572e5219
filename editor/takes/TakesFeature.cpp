#include "editor/takes/TakesFeature.h"
#include "editor/takes/Instructing.h"

namespace terrastage {

namespace {

void addTakeActions(QMenu& menu, Actions& actions, Editor& editor, LiveFeed& feed) {
    const EventIds& selected = editor.selection.items().events;
    const auto canFire = [&] {
        return std::ranges::any_of(selected, [&](const EventId& id) {
            return editor.scenario().events.at(id).held && !editor.document.isFired(id);
        });
    };
    actions.add(menu, {"fire", Text::tr("Fire now"), Qt::CTRL | Qt::Key_Return,
                       [&] { fireEvents(editor, feed, selected); }, canFire});
    actions.add(menu, {"take", Text::tr("New take"), {}, [&] { startTake(editor, feed); }});
}

} // namespace

void registerTakes(Editor& editor, LiveFeed& feed, Debrief& debrief) {
    editor.docks.push_back({"takes", Text::tr("Takes"), Qt::LeftDockWidgetArea,
                            [&feed, &debrief](Editor& owner, Actions& actions) {
                                return makeTakesDock(owner, actions, feed, debrief);
                            }});
    editor.menuParts.emplace(Menu::Play, [&feed](QMenu& menu, Actions& actions, Editor& owner) {
        addTakeActions(menu, actions, owner, feed);
    });
}

} // namespace terrastage
