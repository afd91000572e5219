#include "editor/timeline/TimelineFeature.h"

namespace terrastage {

void registerTimeline(Editor& editor) {
    editor.menuParts.emplace(Menu::View, [](QMenu& menu, Actions& actions, Editor& owner) {
        const auto toggle = [&owner] {
            owner.display.change([shows = !showsActorLanes(owner)](DisplaySettings& settings) {
                settings.showsLanes = shows;
            });
        };
        actions.add(menu, {"lanes", Text::tr("Actors on the timeline"), {}, toggle, {}, [&owner] {
                               return showsActorLanes(owner);
                           }});
    });
    editor.docks.push_back(
        {"timeline", Text::tr("Timeline"), Qt::BottomDockWidgetArea, makeTimelineDock});
    editor.docks.push_back({"graph", Text::tr("Graph"), Qt::BottomDockWidgetArea, makeGraphDock});
    editor.menuParts.emplace(Menu::Play, addTransportActions);
}

} // namespace terrastage
