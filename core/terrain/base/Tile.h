#pragma once

#include "core/basics/Hash.h"
#include "core/basics/Result.h"
#include "core/terrain/Lattice.h"
#include "core/terrain/TriangleErrors.h"

namespace terrastage {

/// Level 0 holds the base grid. Each level below it holds every second sample of the one above.
using TileKey = Square<256>;

struct Tile {
    /// Past the grid's edge, the edge's heights repeat.
    Grid<float> heightsM;

    /// For the triangles whose hypotenuse has its middle on this level and no coarser one. Level 0
    /// has none: its triangles are so small that measuring them is as fast as looking them up.
    ErrorTable errorsM;

    std::size_t bytes() const { return heightsM.values().size_bytes() + errorsM.bytes(); }
};

/// Where tiles are kept: in memory, or in a scenario file. Called from any thread.
class TileSource {
public:
    virtual ~TileSource() = default;
    virtual Result<Tile> read(const TileKey& key) const = 0;
};

/// How many tiles of a level cover this many samples of the base grid.
constexpr int tilesAcross(int samples, int level) {
    return ((samples - 2) >> -level) / TileKey::side + 1;
}

/// All tiles of a level, row by row.
inline std::vector<TileKey> tilesOf(const Lattice& lattice, int level) {
    std::vector<TileKey> keys;
    for (int y = 0; y < tilesAcross(lattice.rows, level); ++y)
        for (int x = 0; x < tilesAcross(lattice.columns, level); ++x)
            keys.push_back({level, x, y});
    return keys;
}

template <int Side>
Hash hashOfSquare(const Square<Side>& square) {
    return hashOf(square.level, square.x, square.y);
}

} // namespace terrastage
