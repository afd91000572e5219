#pragma once

#include "core/world/EventGraph.h"

namespace terrastage {

/// A column and a row for each node. Arcs run to the right, and no two nodes share a place.
/// Connected events stand together, and such groups fill lines in the order of their first events.
std::vector<Eigen::Vector2i> layOutGraph(const EventGraph& graph);

} // namespace terrastage
