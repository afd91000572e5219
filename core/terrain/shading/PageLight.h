#pragma once

#include "core/terrain/shading/CraterMarks.h"
#include "core/terrain/shading/PageCover.h"

namespace terrastage {

/// All that a page is lit from. The last three may be empty.
struct PageLayers {
    Field form; ///< See bakeForm.
    PageCover cover;
    Grid<CraterMark> craters;
    Grid<Shade> shade;
    Grid<float> heatK; ///< See blastHeatOn.
};

/// Lays loose earth and scorch over a page's cover, and lights it.
Page lightPage(const PageKey& key, const Lattice& lattice, PageLayers layers,
               const Lighting& lighting);

} // namespace terrastage
