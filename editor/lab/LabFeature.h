#pragma once

#include "editor/framework/Actions.h"
#include "editor/framework/ViewLayer.h"
#include "editor/lab/Lab.h"

namespace terrastage {

/// Frame-rate curves, runs and sweeps.
void registerLab(Editor& editor, Lab& lab, LiveFeed& feed);

// Its parts.
QWidget* makeRunsDock(Editor& editor, Actions& actions, Lab& lab, LiveFeed& feed);
QWidget* makeFrameRateDock(Editor& editor, Actions& actions, Lab& lab, LiveFeed& feed);
QWidget* makeSweepsDock(Editor& editor, Actions& actions, Lab& lab);
QWidget* makeCompareRunsDock(Editor& editor, Lab& lab);
std::unique_ptr<ViewLayer> makeFlightLayer(const Editor& editor, const Lab& lab,
                                           const ViewLayer::Host& host);

/// To its time and camera. Where it cannot, it says why.
bool goToFrame(Editor& editor, const Run& run, const FrameRecord& frame);

} // namespace terrastage
