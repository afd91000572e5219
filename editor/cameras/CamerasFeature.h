#pragma once

#include "editor/framework/Actions.h"
#include "editor/widgets/Form.h"

namespace terrastage {

/// Named cameras and bookmarks.
void registerCameras(Editor& editor);

/// Refreshed only while a key is selected.
void addCameraKeyFields(Form& form, Editor& editor);

// Its parts.
std::unique_ptr<ViewLayer> makeCameraLayer(const Editor& editor);
std::unique_ptr<Tool> makeCameraPathTool(Editor& editor);
void addCameraHandles(Editor& editor, std::vector<Handle>& handles, bool isMap);
/// The height of the ground or the sea.
double surfaceUnder(const Editor& editor, const Vec2& place);
/// As high above the ground as it was.
Vec3 eyeMovedTo(const Editor& editor, const Vec3& eye, const Vec2& place);
QWidget* makeBookmarksDock(Editor& editor, Actions& actions);
QWidget* makeCamerasDock(Editor& editor, Actions& actions);

} // namespace terrastage
