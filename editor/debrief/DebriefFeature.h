#pragma once

#include "editor/debrief/Comparing.h"
#include "editor/debrief/Debrief.h"
#include "editor/framework/Actions.h"

namespace terrastage {

/// Inspecting and measuring what happened to the ground.
void registerDebrief(Editor& editor, Debrief& debrief, Comparing& comparing);

class Watch;

/// Who can see what.
void registerSight(Editor& editor, Watch& watch);
QWidget* makeSightDock(Editor& editor, Watch& watch);

QWidget* makeCompareDock(Editor& editor, Comparing& comparing);
std::unique_ptr<ViewLayer> makeCompareLayer(const Editor& editor, Comparing& comparing,
                                            const ViewLayer::Host& host);
ClipLayer makeCompareClipLayer(const Comparing& comparing);

// Its parts.
std::unique_ptr<Tool> makeInspectTool(Editor& editor, Debrief& debrief);
std::unique_ptr<Tool> makeMeasureTool(Editor& editor, Debrief& debrief);
QWidget* makeDebriefDock(Editor& editor, Actions& actions, Debrief& debrief);

} // namespace terrastage
