#pragma once

#include "core/terrain/Ground.h"
#include "core/terrain/materials/MaterialMap.h"
#include "core/terrain/shading/Daylight.h"
#include "core/terrain/shading/Overview.h"

namespace terrastage {

using PageKey = Square<128>;

constexpr std::array<std::uint8_t, 3> openSeaColour{26, 66, 90};

/// Which fine pattern the shader lays over a texel. Neighbouring codes blend sensibly: a road has a
/// stony verge, and a wood thins out into grass. The shore lies halfway from water to smooth.
namespace grainCode {
constexpr float water = 0;
constexpr float smooth = 0.25F;
constexpr float stones = 0.5F;
constexpr float grass = 0.75F;
constexpr float trees = 1;
} // namespace grainCode

/// A square of ground as it looks, with a texel on each lattice sample: its lit colour, then its
/// grain code. A software renderer pays dearly for each texture that it reads, so there is one.
struct Page {
    Grid<Texel> texels;
    std::vector<Box2> wetCells = {}; ///< Round all that can show as water, in the lattice's cells.

    std::size_t bytes() const { return texels.values().size_bytes(); }
};

struct Lighting {
    Hash stamp = 0;
    Daylight daylight;
    const Overview* overview = nullptr;
    Grid<std::uint8_t> sunlit; ///< On the overview's samples.
    /// Where shaped ground makes that differ from the base's, in the lattice's cells, and how.
    Box2 reshadedCells = {};
    Hash reshadedStamp = 0;

    /// Of a page with this content.
    Hash stampOf(const PageKey& key, Hash content) const {
        return hashOf(stamp, content) + (reshadedCells.intersects(key.box()) ? reshadedStamp : 0);
    }

    std::size_t bytes() const { return sunlit.values().size_bytes(); }
};

/// What is in a page, found without baking it.
struct PageContent {
    Hash stamp = 0;        ///< Equal stamps bake to equal pages, on one base and in one light.
    bool hasFiner = false; ///< Whether its children would show more.
};

PageContent surveyPage(const PageKey& key, const Ground& ground, const MaterialMap& materials,
                       Look look = Look::Visible);

Page bakePage(const PageKey& key, const Ground& ground, const MaterialMap& materials,
              const Lighting& lighting);

} // namespace terrastage
