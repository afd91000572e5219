#pragma once

#include "editor/framework/Actions.h"
#include "editor/takes/Instructing.h"

namespace terrastage {

/// Running, ending and branching takes, and the instructor's inputs to them.
void registerTakes(Editor& editor, LiveFeed& feed, Debrief& debrief, Comparing& comparing);

QWidget* makeTakesDock(const Instructing& instructing, const Actions& actions);
QWidget* makeHeldEventsDock(const Instructing& instructing);

} // namespace terrastage
