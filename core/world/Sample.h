#pragma once

#include "core/scenario/Scenario.h"

namespace terrastage {

/// The exercise that the editor opens with. It is made here, so that it needs no data files.
Result<Scenario> makeSample(const Progress& progress = {});

} // namespace terrastage
