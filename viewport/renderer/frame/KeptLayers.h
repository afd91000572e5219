#pragma once

#include "viewport/renderer/frame/WeatherTiles.h"

namespace terrastage {

/// A still camera's picture, kept in layers with their depth: the ground and sky, then what stands
/// on the ground, then the effects. Only the tiles that have changed are drawn again.
class KeptLayers {
public:
    explicit KeptLayers(const Canvas::Format& format) : m_ground(format), m_scenery(format) {}

    const Canvas::Format& format() const { return m_ground.format(); }
    bool isComplete() const { return m_ground.isComplete() && m_scenery.isComplete(); }

    /// The passes have been prepared for a frame that is not drawn here.
    void forget() { m_hashes = {}; }

    /// Brings the layers up to date. Gives the canvas that holds the picture, which is `top` if
    /// there are effects, or null if nothing has changed.
    Canvas* update(const Frame& frame, const Passes& passes, Canvas& top);

    /// The share of the ground's layer that the last update drew.
    double redrawnShare() const { return m_redrawnShare; }

private:
    struct Hashes {
        TileHashes ground;
        TileHashes scenery;
        TileHashes effects;
    };

    Canvas m_ground;
    Canvas m_scenery;
    Hashes m_hashes;
    WeatherTiles m_weather;
    double m_redrawnShare = 0;
};

} // namespace terrastage
