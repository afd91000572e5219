#pragma once

#include "core/terrain/shading/Field.h"

namespace terrastage {

/// The borders of what is painted wander this far from their outlines, but for a road's or a
/// square's.
constexpr double frayM = 1.5;

/// Whether its open land is drawn as meadows.
inline bool isSettled(const MaterialMap& materials) {
    return materials.first() && !materials.first()->houses().items().empty();
}

struct PageCover {
    /// The colour of the ground in sRGB, which stands in for the root of linear light, then its
    /// grain code. For other looks, see coverIn.
    Field looks = emptyPageField();
    Grid<GrainTexel> grains{PageKey::samples, PageKey::samples};

    std::size_t bytes() const {
        return 1024 + looks.values().size_bytes() + grains.values().size_bytes();
    }
};

/// `paint` is the stamp of all that is painted on the page. `kept` holds whole covers, for when
/// craters, heat or light change, and the ground under the paint, for when the paint does.
PageCover obtainCover(const PageKey& key, const Lattice& lattice, const BaseSamples& base,
                      const MaterialMap& materials, const Lighting& lighting, Hash paint,
                      SharedCache<PageCover>& kept);

} // namespace terrastage
