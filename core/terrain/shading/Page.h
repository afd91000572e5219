#pragma once

#include "core/terrain/Ground.h"
#include "core/terrain/materials/MaterialMap.h"
#include "core/terrain/shading/Daylight.h"
#include "core/terrain/shading/Grain.h"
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

/// A page's texels, from its box on the map.
inline Lattice texelsOf(const Box2& page) {
    return {page.min(), page.sizes().x() / PageKey::side, PageKey::samples, PageKey::samples};
}

/// A square of ground as it looks, with a texel on each lattice sample.
struct Page {
    /// The lit colour, then the grain code. A software renderer pays dearly for each texture that
    /// it reads, so far ground needs no other.
    Grid<Texel> texels;
    Grid<GrainTexel> grains;         ///< For ground that is near.
    std::vector<Box2> wetCells = {}; ///< Round all that can show as water, in the lattice's cells.

    std::size_t bytes() const { return 2 * texels.values().size_bytes(); }
};

struct Lighting {
    Hash stamp = 0;
    Daylight daylight;
    const Overview* overview = nullptr;
    Grid<std::uint8_t> sunlit; ///< On the overview's samples.
    /// Where shaped ground makes that differ from the base's, in the lattice's cells, and how.
    Box2 reshadedCells = {};
    Hash reshadedStamp = 0;

    /// That gets past the hills, at a place given in cells.
    float sunShareAt(const Vec2& cells) const {
        const Vec2 sample = cells * powerOfTwo(overview->window.level);
        const Eigen::Vector2i low(floorToInt(sample.x()), floorToInt(sample.y()));
        const Vec2 past = sample - low.cast<double>();
        const auto along = [&](int row) {
            return mix<double>(sunlit.clamped(low.x(), row), sunlit.clamped(low.x() + 1, row),
                               past.x());
        };
        return static_cast<float>(mix(along(low.y()), along(low.y() + 1), past.y()) / 255);
    }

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
    bool hasFinerAtBest = false; ///< Or more that only the best quality has time for.
};

/// What trees and buildings leave of the light on a texel.
struct Shade {
    float sun = 1;
    float sky = 1;
    float cleared = 0; ///< How far blasts have felled the wood there.
};

/// What stands on the ground at one moment. Its shadows are baked into the pages, and so cost a
/// frame nothing. Pages are given by their boxes on the map.
class Occluders {
public:
    virtual ~Occluders() = default;

    /// Of all that they do to any page.
    virtual Hash stamp() const = 0;
    /// With a stamp of 0 where they do nothing to it.
    virtual PageContent survey(const Box2& page, const Daylight& light) const = 0;
    /// Leaves `shade` empty where they do nothing.
    virtual void shade(const Box2& page, const Daylight& light, Grid<Shade>& shade) const = 0;
};

struct PageCover;

/// What pages are baked from.
struct PageSource {
    const Ground& ground;
    const MaterialMap& materials;
    const Occluders* occluders = nullptr;
};

PageContent surveyPage(const PageKey& key, const PageSource& source, const Daylight& light);
/// `covers` saves painting the ground again where only craters, heat or light have changed.
Page bakePage(const PageKey& key, const PageSource& source, const Lighting& lighting,
              SharedCache<PageCover>& covers);

} // namespace terrastage
