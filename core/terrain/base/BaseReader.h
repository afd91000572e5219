#pragma once

#include "core/terrain/base/BaseGround.h"

namespace terrastage {

/// One thread's way into the base ground. It holds the tiles that it last used, to spare the lock.
class BaseReader {
public:
    explicit BaseReader(std::shared_ptr<const BaseGround> base);

    const BaseGround& ground() const { return *m_base; }

    /// A sample of a level at or below 0. Outside the grid, the nearest one on its edge.
    float sample(int level, std::int64_t column, std::int64_t row);
    Grid<float> samples(const Window& window);
    /// Samples of level 0, eastward from one. They must all lie in the grid.
    void readRow(std::int64_t column, std::int64_t row, std::span<float> heightsM);

    /// Reads the coarsest tile that holds the point, so that distant ground pages in little.
    double heightM(const Vec2& cells);

    /// The nested error of a triangle whose hypotenuse has its middle on `level`.
    float errorM(const CellTriangle& triangle, int level);

private:
    struct Held {
        TileKey key;
        std::shared_ptr<const Tile> tile;
    };

    const Tile& tile(const TileKey& key);

    std::shared_ptr<const BaseGround> m_base;
    int m_rootLevel;
    std::vector<Held> m_held;
};

} // namespace terrastage
