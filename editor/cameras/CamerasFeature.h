#pragma once

#include "editor/framework/Actions.h"

namespace terrastage {

/// Named cameras and bookmarks.
void registerCameras(Editor& editor);

// Its parts.
QWidget* makeBookmarksDock(Editor& editor, Actions& actions);
QWidget* makeCamerasDock(Editor& editor, Actions& actions);

} // namespace terrastage
