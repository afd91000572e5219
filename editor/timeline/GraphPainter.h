#pragma once

#include "core/world/GraphLayout.h"
#include "editor/timeline/DagLook.h"

namespace terrastage {

/// A copy of all that the graph shows, so that any thread can paint it. Places are the layout's.
struct GraphScene {
    DagLook look;
    std::shared_ptr<const GraphLayout> layout;
    std::vector<GraphItem> items; ///< The notes are among them.
    /// A box that is being dragged, with all that is in it, and how far.
    std::optional<std::pair<std::size_t, QPointF>> dragged = {};

    QRectF rectOf(std::size_t box) const;
    QRectF rectOf(const GraphItem& note) const;
    /// Of the boxes and the notes.
    QRectF bounds() const;
    /// Where arrows leave a box.
    QPointF portOf(std::size_t box) const;
};

/// Only what touches `shown`. At a small scale it leaves out text.
void paintGraph(QPainter& painter, const GraphScene& scene, const QRectF& shown, double scale);
/// In one line from a point, as far as it fits in a width.
void paintGraphLegend(QPainter& painter, const DagLook& look, QPointF pen, double widthPx);

} // namespace terrastage
