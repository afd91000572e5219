#pragma once

#include "editor/debrief/Debrief.h"
#include "editor/feed/LiveFeed.h"
#include "editor/framework/Actions.h"

namespace terrastage {

/// Running a take: starting it, and firing held events.
void registerTakes(Editor& editor, LiveFeed& feed, Debrief& debrief);

// Its parts.
QWidget* makeTakesDock(Editor& editor, Actions& actions, LiveFeed& feed, Debrief& debrief);

} // namespace terrastage
