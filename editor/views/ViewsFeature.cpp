#include "editor/views/ViewsFeature.h"

namespace terrastage {

void registerViews(Editor& editor) {
    editor.docks.push_back(
        {"terrain", Text::tr("Rendering"), Qt::RightDockWidgetArea, makeRenderingDock});
    editor.docks.push_back({"map", Text::tr("Map"), Qt::RightDockWidgetArea, makeMapDock});
    editor.menuParts.emplace(Menu::View, addViewActions);
}

} // namespace terrastage
