#pragma once

#include "editor/framework/Actions.h"
#include "editor/lab/Lab.h"

namespace terrastage {

/// Frame-rate curves, runs and sweeps.
void registerLab(Editor& editor, Lab& lab, LiveFeed& feed);

// Its parts.
QWidget* makeRunsDock(Editor& editor, Actions& actions, Lab& lab, LiveFeed& feed);
QWidget* makeFrameRateDock(Editor& editor, Actions& actions, Lab& lab, LiveFeed& feed);
QWidget* makeSweepsDock(Editor& editor, Actions& actions, Lab& lab);

} // namespace terrastage
