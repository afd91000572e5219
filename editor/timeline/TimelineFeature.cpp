#include "editor/timeline/TimelineFeature.h"

namespace terrastage {

void registerTimeline(Editor& editor) {
    editor.docks.push_back(
        {"timeline", Text::tr("Timeline"), Qt::BottomDockWidgetArea, makeTimelineDock});
    editor.docks.push_back({"graph", Text::tr("Graph"), Qt::BottomDockWidgetArea, makeGraphDock});
    editor.menuParts.emplace(Menu::Play, addTransportActions);
}

} // namespace terrastage
