#pragma once

#include "core/basics/Result.h"

#include <memory>

namespace terrastage {

enum class Screen {
    None,
    Unseen, ///< Widgets that are painted into files.
    Window,
};

/// Qt's application, in the user's language. There can be one at a time.
std::unique_ptr<QCoreApplication> startApplication(Screen screen);

bool hasDisplay();

} // namespace terrastage
