#pragma once

#include "core/basics/Result.h"
#include "core/scenario/Edit.h"

namespace terrastage {

/// A picture of four puffs, two by two, on a transparent ground, to stand for the built-in cartoon
/// ones.
Result<Edit> importPuffAtlas(const QString& path);

} // namespace terrastage
