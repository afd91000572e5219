#pragma once

#include "core/files/FileKind.h"
#include "editor/framework/Actions.h"

namespace terrastage {

void addImportActions(QMenu& menu, Actions& actions, Editor& editor, QWidget& view);
/// For a file that is neither a scenario nor elevation.
void startImport(QWidget* parent, Editor& editor, const QString& path, FileKind kind);

} // namespace terrastage
