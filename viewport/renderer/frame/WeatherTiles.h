#pragma once

#include "viewport/renderer/frame/RenderPass.h"

namespace terrastage {

/// Which tiles of the ground's layer show sky or water, and so must be drawn again when the clouds
/// or the waves move. The shaders mark those pixels in alpha, so water behind a hill costs nothing.
class WeatherTiles {
public:
    void describe(const Frame& frame, TileHashes& tiles);

    /// Looks at what has just been drawn.
    void survey(const Target& ground);

private:
    struct Tile {
        std::uint8_t minAlpha = 0;
        Hash moves = 0;
    };

    Grid<Tile> m_tiles;
    Hash m_sky = 0;
    double m_waveSeconds = 0;
    std::vector<Texel> m_pixels;
};

} // namespace terrastage
