#pragma once

#include <QWidget>
#include <optional>

namespace terrastage {

struct Editor;

// Each opens over its parent, and starts a job if it is accepted.

void showElevationDialog(QWidget* parent, Editor& editor, const QStringList& files);
void showFractalDialog(QWidget* parent, Editor& editor);
void showEventImportDialog(QWidget* parent, Editor& editor, const QString& path);
void showActorImportDialog(QWidget* parent, Editor& editor, const QString& path);
void startTrackImport(QWidget* parent, Editor& editor, const QString& path);
void showMunitionImportDialog(QWidget* parent, Editor& editor, const QString& path);
/// Opens only where the picture cannot be placed without asking.
void startDrapeImport(QWidget* parent, Editor& editor, const QString& path);
enum class ShapeUse { Regions, Lines, Buildings };
/// By default, as what suits the file.
void showShapeImportDialog(QWidget* parent, Editor& editor, const QString& path,
                           std::optional<ShapeUse> use = {});
void showOsmDialog(QWidget* parent, Editor& editor, const QString& path);
void startCaptureImport(QWidget* parent, Editor& editor, const QString& path);
void showClipDialog(QWidget* parent, Editor& editor);

} // namespace terrastage
