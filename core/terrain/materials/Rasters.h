#pragma once

#include "core/basics/Grid.h"
#include "core/basics/Hash.h"
#include "core/terrain/Lattice.h"

#include <string>

namespace terrastage {

using Texel = std::array<std::uint8_t, 4>;

/// Values on a grid of their own, in the scenario's coordinates.
template <class T>
struct Raster {
    Raster(const Vec2& origin, double cellM, Grid<T> grid)
        : lattice{origin, cellM, grid.width(), grid.height()}, values(std::move(grid)),
          hash(hashRange(values.values(), hashOf(origin.x(), origin.y(), cellM, lattice.columns))) {
    }

    Lattice lattice;
    Grid<T> values;
    Hash hash;
};

/// A material for each cell of a raster.
struct LandCover {
    Raster<std::uint8_t> classes;       ///< 0 where it says nothing.
    std::vector<std::string> materials; ///< Of class 1, 2 and so on.

    std::uint8_t classAt(const Vec2& place) const;
    Hash hash() const;
};

/// An aerial or satellite picture: sRGB, and alpha that is 0 where it has no data.
class Drape {
public:
    explicit Drape(Raster<Texel> picture);

    const Raster<Texel>& finest() const { return m_levels.front(); }
    Hash hash() const { return finest().hash; }

    /// The copy whose pixels best suit samples this far apart.
    const Raster<Texel>& levelFor(double spacingM) const;

private:
    std::vector<Raster<Texel>> m_levels;
};

} // namespace terrastage
