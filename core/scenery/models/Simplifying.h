#pragma once

#include "core/scenario/Model.h"

namespace terrastage {

/// With at most this many facets, and only the points that they use.
Model simplified(const Model& model, std::size_t maxKept);

} // namespace terrastage
