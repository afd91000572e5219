#pragma once

#include "editor/feed/LiveFeed.h"
#include "editor/framework/Actions.h"

namespace terrastage {

/// The picture that goes to the card.
void registerFeed(Editor& editor, LiveFeed& feed);

// Its parts.
QWidget* makeInjectionDock(Editor& editor, Actions& actions, LiveFeed& feed);

} // namespace terrastage
