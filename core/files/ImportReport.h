#pragma once

#include "core/scenario/Edit.h"

namespace terrastage {

/// What an import would bring to a scenario and replace in it, in a sentence or two.
QString describeImport(const Edit& edit, const Scenario& scenario);

} // namespace terrastage
