#pragma once

#include "core/scenario/Edit.h"

namespace terrastage {

/// What an import brings, in a sentence or two.
QString describeImport(const Edit& edit);

} // namespace terrastage
