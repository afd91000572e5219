#pragma once

#include <QWidget>

namespace terrastage {

/// The README and its pages, from where they are installed.
void showManual(QWidget* parent, const QString& page = "#manual");

} // namespace terrastage
