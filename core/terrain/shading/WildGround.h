#pragma once

#include "core/terrain/shading/Field.h"
#include "core/terrain/shading/Overview.h"

namespace terrastage {

/// How much of a wild material's own colour shows through what grows on it.
constexpr float ownShareOfWild = 0.2F;

/// The rest of its look over a page, as obtainCover gives it.
Field growWild(const PageKey& key, const Lattice& lattice, const BaseSamples& base,
               const Overview& overview);

/// Whether a wood would grow on each of a window's samples, by its slope, damp and height.
Grid<std::uint8_t> suitsWoods(const Window& window, BaseReader& base, const Overview& overview);

} // namespace terrastage
