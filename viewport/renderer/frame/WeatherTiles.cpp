#include "viewport/renderer/frame/WeatherTiles.h"

namespace terrastage {

void WeatherTiles::describe(const Frame& frame, TileHashes& tiles) {
    // One sample of four is enough to bring a pixel below these.
    constexpr int skyBelow = 255;
    constexpr int waterBelow = 200;
    const Drift& drift = frame.drift;
    const Hash sky = hashOf(drift.cloudSeconds, drift.disc.x(), drift.disc.y(), drift.disc.z());
    const bool skyMoves = std::exchange(m_sky, sky) != sky;
    const bool waterMoves = std::exchange(m_waveSeconds, drift.waveSeconds) != drift.waveSeconds;

    const TileBox all = TileProjector(frame.view).all();
    if (m_tiles.values().empty())
        m_tiles = Grid<Tile>(all.max().x() + 1, all.max().y() + 1);
    forEachTile(all, [&](int x, int y) {
        Tile& tile = m_tiles(x, y);
        if ((skyMoves && tile.minAlpha < skyBelow) || (waterMoves && tile.minAlpha < waterBelow))
            ++tile.moves;
        tiles.add(x, y, hashOf(tile.moves));
    });
}

void WeatherTiles::survey(const Target& ground) {
    const Canvas::Format& format = ground.canvas.format();
    ground.canvas.end();
    glBindFramebuffer(GL_READ_FRAMEBUFFER, ground.canvas.colourFramebuffer());
    for (const TileBox& box : ground.region) {
        const Eigen::Array2i low = box.min() * tilePx;
        const Eigen::Array2i size =
            ((box.max().array() + 1) * tilePx).min(Eigen::Array2i(format.width, format.height)) -
            low;
        m_pixels.resize(size.prod());
        glReadPixels(low.x(), low.y(), size.x(), size.y(), GL_RGBA, GL_UNSIGNED_BYTE,
                     m_pixels.data());
        forEachTile(box, [&](int x, int y) {
            const Eigen::Array2i first = Eigen::Array2i(x, y) * tilePx - low;
            const Eigen::Array2i end = (first + tilePx).min(size);
            std::uint8_t least = 255;
            for (int row = first.y(); row < end.y(); ++row)
                for (int column = first.x(); column < end.x(); ++column)
                    least = std::min(least, m_pixels[row * size.x() + column][3]);
            m_tiles(x, y).minAlpha = least;
        });
    }
}

} // namespace terrastage
