#pragma once

#include <QWidget>

#include <optional>

namespace terrastage {

// Each starts in the folder that the last one ended in.

QStringList askForFiles(QWidget* parent, const QString& title, const QString& filter);
std::optional<QString> askForFile(QWidget* parent, const QString& title, const QString& filter);
/// A name with no ending gets that of `suggestion`. A scenario is replaced only with
/// `savesScenario`.
std::optional<QString> askWhereToSave(QWidget* parent, const QString& title, const QString& filter,
                                      const QString& suggestion, bool savesScenario = false);

} // namespace terrastage
