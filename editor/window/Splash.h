#pragma once

#include "core/world/World.h"

namespace terrastage {

/// Makes the first world on another thread. If that takes long, a progress bar shows meanwhile.
Result<WorldPointer>
loadBehindSplash(const std::function<Result<WorldPointer>(const Progress&)>& load);

} // namespace terrastage
