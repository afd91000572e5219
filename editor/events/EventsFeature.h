#pragma once

#include "editor/framework/Actions.h"

namespace terrastage {

/// Staging craters, earthworks and effects.
void registerEvents(Editor& editor);

// Its parts.
std::unique_ptr<Tool> makeCraterTool(Editor& editor);
std::unique_ptr<Tool> makeBarrageTool(Editor& editor);
std::unique_ptr<Tool> makeBurstTool(Editor& editor);
std::unique_ptr<Tool> makeSmokeTool(Editor& editor);
/// The nearest end or bend of a trench or a berm, within reach.
std::optional<Vec2> snapToFieldworks(const Editor& editor, const Vec2& place, double reachM,
                                     const EventId& except = {});
std::unique_ptr<Tool> makeTrenchTool(Editor& editor);
std::unique_ptr<Tool> makeBermTool(Editor& editor);
std::unique_ptr<Tool> makeBackfillTool(Editor& editor);
void addEventHandles(const Editor& editor, std::vector<Handle>& handles);
void showMunitionsDialog(QWidget* parent, Editor& editor);

} // namespace terrastage
