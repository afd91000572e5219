#pragma once

#include "core/world/World.h"

#include <QProgressDialog>

namespace terrastage {

/// A progress bar for a slow start. It stays until it is destroyed, which should be once the main
/// window has drawn.
class Splash : public QProgressDialog {
public:
    Splash();

    /// Makes the first world on another thread, and shows itself if that takes long.
    Result<WorldPointer> load(const std::function<Result<WorldPointer>(const Progress&)>& make);
};

} // namespace terrastage
