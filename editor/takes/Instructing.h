#pragma once

#include "editor/feed/LiveFeed.h"
#include "editor/framework/Editor.h"

namespace terrastage {

/// From time 0, for the next class.
void startTake(Editor& editor, LiveFeed& feed);

/// At the time that the trainees see. Starts a take if none is shown.
void fireEvents(Editor& editor, const LiveFeed& feed, const EventIds& ids);

} // namespace terrastage
