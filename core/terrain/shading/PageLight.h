#pragma once

#include "core/terrain/shading/Field.h"

namespace terrastage {

/// Lays loose earth and scorch over a page's cover, and lights it. See bakeForm, bakeCover and
/// blastHeatOn; `heatK` may be empty.
Page lightPage(const PageKey& key, const Lattice& lattice, const Field& form, const Field& cover,
               const Grid<float>& heatK, const Lighting& lighting);

} // namespace terrastage
