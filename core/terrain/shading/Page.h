#pragma once

#include "core/terrain/Ground.h"
#include "core/terrain/materials/MaterialMap.h"
#include "core/terrain/shading/Overview.h"

namespace terrastage {

using PageKey = Square<128>;

constexpr std::array<std::uint8_t, 3> openSeaColour{22, 58, 82};

/// What shading needs to know of a square of ground, with a texel on each lattice sample.
struct Page {
    /// The normal's east and north parts; then blast, which is loose earth up to a half and scorch
    /// above it; then water, which has its shore at a half and deepens above it.
    Grid<Texel> form;

    /// The square root of the linear colour, then the finish's code.
    Grid<Texel> cover;

    std::size_t bytes() const { return form.values().size_bytes() + cover.values().size_bytes(); }
};

/// What is in a page, found without baking it.
struct PageContent {
    Hash stamp = 0;        ///< Equal stamps bake to equal pages.
    bool hasFiner = false; ///< Whether its children would show more.
};

PageContent surveyPage(const PageKey& key, const Ground& ground, const MaterialMap& materials);

Page bakePage(const PageKey& key, const Ground& ground, const MaterialMap& materials,
              const Overview& overview);

} // namespace terrastage
