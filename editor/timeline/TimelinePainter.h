#pragma once

#include "editor/timeline/DagLook.h"
#include "editor/timeline/TimelineLayout.h"

namespace terrastage {

/// Paints all of the timeline that stays put while the playhead moves.
void paintTimeline(QPainter& painter, const QSize& size, const Editor& editor,
                   const TimelineLayout& layout, const TimeAxis& axis);

void paintPlayhead(QPainter& painter, const QSize& size, double x);

} // namespace terrastage
