#pragma once

#include "editor/stations/Sharing.h"

class QWidget;

namespace terrastage {

struct Editor;

void showShareDialog(QWidget* parent, Sharing& sharing);
void showJoinDialog(QWidget* parent, Editor& editor, Sharing& sharing);
void showGatewayDialog(QWidget* parent, Sharing& sharing);

} // namespace terrastage
