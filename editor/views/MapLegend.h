#pragma once

#include "editor/views/TopographicMap.h"

namespace terrastage {

/// A plate that hangs from the top right of `room`, in as many columns as its height needs.
void paintMapLegend(QPainter& painter, const QRect& room, const std::vector<MapKey>& keys);

/// An arrow to grid north, which is always up.
void paintNorthMark(QPainter& painter, const QPointF& tip);

} // namespace terrastage
