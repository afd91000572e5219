#include "editor/views/ViewsFeature.h"

namespace terrastage {

void registerViews(Editor& editor) {
    editor.docks.push_back(
        {"terrain", Text::tr("Terrain"), Qt::RightDockWidgetArea, makeTerrainDock});
    editor.docks.push_back({"map", Text::tr("Map"), Qt::RightDockWidgetArea, makeMapDock});
    editor.menuParts.emplace(Menu::View, addViewActions);
}

} // namespace terrastage
