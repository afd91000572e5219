#pragma once

#include "editor/framework/Actions.h"

namespace terrastage {

/// Materials, and painting them.
void registerRegions(Editor& editor);

// Its parts.
std::unique_ptr<Tool> makeBrushTool(Editor& editor);
std::unique_ptr<Tool> makeEraserTool(Editor& editor);
std::unique_ptr<Tool> makePolygonTool(Editor& editor);
std::unique_ptr<Tool> makeRectangleTool(Editor& editor);
std::unique_ptr<Tool> makeFloodTool(Editor& editor);
QWidget* makeMaterialsDock(Editor& editor, Actions& actions);

} // namespace terrastage
