#pragma once

#include "editor/timeline/TimelineScene.h"

namespace terrastage {

/// Paints all of the timeline that stays put while the playhead moves. Its cost goes with the
/// pixels, and not with the events.
void paintTimeline(QPainter& painter, const TimelineScene& scene);

/// The lanes' events, keys and starts, and the arcs between them.
void paintTimelineItems(QPainter& painter, const TimelineScene& scene);

void paintPlayhead(QPainter& painter, const QSize& size, double x);

} // namespace terrastage
