#pragma once

#include "tests/editor/Desk.h"

namespace terrastage {

/// What is wrong with a widget; empty where nothing is.
using Judge = std::function<QString(QWidget&)>;

/// Shows every panel of every workspace, the properties of every tool and kind of thing, and the
/// dialogs, at 1366 x 768. Gives all complaints, a line each. With TERRASTAGE_SHOTS naming a
/// folder, it keeps a picture of each there.
QString survey(const std::vector<Judge>& judges);

QString judgeClipping(QWidget& widget);

} // namespace terrastage
