#pragma once

#include "editor/timeline/DagLook.h"
#include "editor/timeline/TimelineScene.h"

namespace terrastage {

/// Paints all of the timeline that stays put while the playhead moves.
QImage paintTimeline(const TimelineScene& scene, const TimelineLayout& layout);

void paintPlayhead(QPainter& painter, const QSize& size, double x);

} // namespace terrastage
