#include "editor/editing/EditingFeature.h"

namespace terrastage {

void registerEditing(Editor& editor) {
    editor.tools.add(makeSelectTool(editor));
    editor.docks.push_back(
        {"outline", Text::tr("Outline"), Qt::LeftDockWidgetArea, makeOutlineDock});
    editor.docks.push_back(
        {"properties", Text::tr("Properties"), Qt::RightDockWidgetArea, makePropertiesDock});
    editor.docks.push_back(
        {"problems", Text::tr("Problems"), Qt::BottomDockWidgetArea, makeProblemsDock});
    editor.docks.push_back(
        {"table", Text::tr("Event table"), Qt::BottomDockWidgetArea, makeEventTableDock});
    editor.menuParts.emplace(Menu::Edit, addEditActions);
    editor.menuParts.emplace(Menu::Plan, addPlanActions);
}

} // namespace terrastage
