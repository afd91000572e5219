#pragma once

#include <QString>

class QWidget;

namespace terrastage {

struct Editor;

void showShareDialog(QWidget* parent, Editor& editor);
void showJoinDialog(QWidget* parent, Editor& editor);
void showGatewayDialog(QWidget* parent, Editor& editor);
void showMunitionsDialog(QWidget* parent, Editor& editor);
void startCaptureImport(QWidget* parent, Editor& editor, const QString& path);

} // namespace terrastage
