#pragma once

#include "editor/files/FileMenu.h"
#include "editor/framework/Actions.h"
#include "editor/stations/Sharing.h"

namespace terrastage {

/// Sharing an exercise, and DIS.
void registerStations(Editor& editor, Sharing& sharing);

/// Apart, since it needs the File menu.
void addSharingActions(QMenu& menu, Actions& actions, Editor& editor, Sharing& sharing,
                       FileMenu& files);

// Its parts.
QWidget* makeStationsDock(Editor& editor, Actions& actions, Sharing& sharing);

} // namespace terrastage
