#pragma once

#include "core/scenario/Scenario.h"
#include "core/world/Snapshot.h"
#include "editor/views/MapFrame.h"

#include <QImage>
#include <QPainter>

namespace terrastage {

/// Paints the ground as a topographic map: tints and hill shading, contours, water, ways,
/// buildings, craters and names. It is slow enough to want a worker's thread.
void paintTopographicMap(QPainter& painter, const MapFrame& frame, const Snapshot& snapshot,
                         const PlaceNames& names);

/// An entry of the legend: a line, or else an area.
struct MapKey {
    QString title;
    QPen pen;
    QColor fill = {};
};

std::vector<MapKey> mapKeysOf(const Snapshot& snapshot, std::span<const Material> materials);

/// Dark, with a rim of the paper's colour. `middle` is where its middle goes.
void paintMapText(QPainter& painter, const QPointF& middle, const QString& text, const QColor& ink);

/// A grid whose row 0 is in the south, as a picture.
QImage imageOf(const Grid<Texel>& texels, QImage::Format format);

} // namespace terrastage
