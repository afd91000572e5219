#pragma once

#include "editor/framework/Editor.h"

namespace terrastage {

class Actions;
class Form;

/// Lines, buildings and shaped ground.
void registerPlaces(Editor& editor);

// Its parts.
std::unique_ptr<Tool> makeLineTool(Editor& editor);
std::unique_ptr<Tool> makeBuildingTool(Editor& editor);
std::unique_ptr<Tool> makeShapingTool(Editor& editor);
QWidget* makePlacesDock(Editor& editor, Actions& actions);

/// Of the world that is shown, which may be a moment behind the scenario. May be null.
inline const FirstGround* firstGroundOf(const Editor& editor) {
    return editor.document.world()->materials().first().get();
}

void markLine(Marker& marker, const MapLine& line, const Marker::Pen& pen);
void markShaping(Marker& marker, const Shaping& shaping, const Marker::Pen& pen);

/// Applies an edit that adds something, and selects that.
void addAndSelect(Editor& editor, const QString& title, const Edit& edit);

} // namespace terrastage
