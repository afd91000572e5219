#pragma once

#include <QWidget>

namespace terrastage {

struct Editor;
class Actions;

// Each makes what a dock holds. Workspaces.cpp names them and gives them their places.

QWidget* makeOutlineDock(Editor& editor, Actions& actions);
QWidget* makeMaterialsDock(Editor& editor, Actions& actions);
QWidget* makePropertiesDock(Editor& editor, Actions& actions);
QWidget* makeTerrainDock(Editor& editor, Actions& actions);
QWidget* makeMapDock(Editor& editor, Actions& actions);
QWidget* makeTimelineDock(Editor& editor, Actions& actions);
QWidget* makeGraphDock(Editor& editor, Actions& actions);
QWidget* makeFrameRateDock(Editor& editor, Actions& actions);
QWidget* makeRunsDock(Editor& editor, Actions& actions);
QWidget* makeSweepsDock(Editor& editor, Actions& actions);
QWidget* makeProblemsDock(Editor& editor, Actions& actions);
QWidget* makeInjectionDock(Editor& editor, Actions& actions);
QWidget* makeTakesDock(Editor& editor, Actions& actions);
QWidget* makeBookmarksDock(Editor& editor, Actions& actions);
QWidget* makeCamerasDock(Editor& editor, Actions& actions);
QWidget* makeDebriefDock(Editor& editor, Actions& actions);
QWidget* makeActorDock(Editor& editor, Actions& actions);
QWidget* makeLibraryDock(Editor& editor, Actions& actions);
QWidget* makeRulesDock(Editor& editor, Actions& actions);
QWidget* makeStationsDock(Editor& editor, Actions& actions);

/// Brings the dock that holds a widget to the front of its tabs, unless it is closed.
void comeIntoSight(QWidget& content);

/// Lays widgets one above another, with no gaps. `stretched` takes the spare room.
void stack(QWidget* owner, const std::vector<QWidget*>& widgets, const QWidget* stretched);

} // namespace terrastage
