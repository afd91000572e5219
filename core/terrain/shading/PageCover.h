#pragma once

#include "core/terrain/shading/Field.h"

namespace terrastage {

/// The colour of the ground in sRGB, which stands in for the root of linear light, then its grain
/// code. For other looks, see coverIn.
Field bakeCover(const PageKey& key, const Lattice& lattice, const BaseSamples& base,
                const MaterialMap& materials, const Lighting& lighting);

} // namespace terrastage
