#pragma once

#include "editor/framework/Editor.h"

#include <QPainter>

namespace terrastage {

class Actions;

// What the timeline and the graph view draw alike.

/// How the DAG's nodes stand to the selection.
class Relations {
public:
    Relations(const Dag& dag, const EventIds& selection);

    /// For the selected, what they depend on, and what depends on them.
    std::optional<QColor> colourOf(std::size_t node) const;
    std::optional<QColor> colourOf(const EventGraph::Arc& arc) const;

private:
    std::vector<bool> m_selected;
    std::vector<bool> m_upstream;
    std::vector<bool> m_downstream;
};

/// A trigger is a solid arrow, and an overlap a dotted line.
void paintArc(QPainter& painter, const QPointF& from, const QPointF& to, ArcKind kind,
              const std::optional<QColor>& colour);

/// For a tooltip.
QString describeEntry(const Scheduled& entry);

/// The menu of the selection, which first becomes this event unless it holds it.
void showEventMenu(Editor& editor, const Actions& actions, const EventId& id,
                   const QPoint& globalPixel);

} // namespace terrastage
