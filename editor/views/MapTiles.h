#pragma once

#include "core/world/Snapshot.h"
#include "editor/views/MapFrame.h"

#include <QCache>
#include <QImage>

namespace terrastage {

/// Paints the ground from above with shading pages, lit from the north-west as maps are.
class MapTiles {
public:
    /// Bakes for a few milliseconds, shows the rest coarse or stale, and tells whether it is done.
    bool paint(QPainter& painter, const MapFrame& frame, const Snapshot& snapshot);

private:
    struct Tile {
        Hash stamp = 0;
        QImage image;
    };

    QCache<Hash, Tile> m_tiles{600}; ///< By base and square.
};

/// A grid whose row 0 is in the south, as a picture.
QImage imageOf(const Grid<Texel>& texels, QImage::Format format);

} // namespace terrastage
