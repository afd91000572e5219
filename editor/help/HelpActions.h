#pragma once

#include "editor/framework/Actions.h"

namespace terrastage {

/// At a user's first start.
void offerTutorialOnce(QWidget* window, Notices& notices);

/// Last, since it lists the shortcuts of the other menus.
void addHelpActions(QMenu& menu, Actions& actions, Editor& editor,
                    const std::function<void()>& restart);

} // namespace terrastage
