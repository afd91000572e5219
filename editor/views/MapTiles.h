#pragma once

#include "core/world/Snapshot.h"
#include "editor/views/MapFrame.h"

#include <QImage>
#include <QPainter>

namespace terrastage {

/// Paints the ground from above with shading pages, lit from the north-west as maps are. It bakes
/// all that it needs, so it is for a worker's thread.
void paintGround(QPainter& painter, const MapFrame& frame, const Snapshot& snapshot);

/// A grid whose row 0 is in the south, as a picture.
QImage imageOf(const Grid<Texel>& texels, QImage::Format format);

} // namespace terrastage
