#pragma once

#include "editor/actors/Driver.h"
#include "editor/framework/Actions.h"

namespace terrastage {

/// Actors, props, zones and rules, and driving.
void registerActors(Editor& editor, Driver& driver);

// Its parts.
std::unique_ptr<Tool> makeActorTool(Editor& editor);
std::unique_ptr<Tool> makeRouteTool(Editor& editor);
std::unique_ptr<Tool> makeZoneTool(Editor& editor);
std::unique_ptr<Tool> makePropTool(Editor& editor);
QWidget* makeLibraryDock(Editor& editor, Actions& actions);
QWidget* makeActorDock(Editor& editor, Actions& actions, Driver& driver);
QWidget* makeRulesDock(Editor& editor, Actions& actions);

} // namespace terrastage
