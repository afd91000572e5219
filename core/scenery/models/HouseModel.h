#pragma once

#include "core/actors/sight/Blasts.h"
#include "core/scenery/models/BuiltInModels.h"

namespace terrastage {

/// On the map's axes, from the middle of its floor. Its walls go on down to `footingM`.
Model makeHouse(const House& house, Ruin ruin, Fineness fineness, double footingM);

/// One span of a bridge, on the map's axes from its first station at its level. The ground lies
/// `dropM` below its middle.
Model makeSpan(const Alignment& line, std::uint32_t station, double dropM, bool hasFallen);

} // namespace terrastage
