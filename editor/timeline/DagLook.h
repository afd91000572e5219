#pragma once

#include "editor/timeline/PlanViews.h"

#include <QPainter>

namespace terrastage {

class Actions;

// What the timeline and the graph draw alike.

/// All that decides how events look, so that any thread can paint them.
struct DagLook {
    /// As on the screen.
    DagLook(const Editor& editor, const PlanViews& views);
    /// Dark on white, with nothing selected.
    DagLook forPrint() const;

    /// For the selected, what they depend on, and what depends on them.
    std::optional<QColor> ringOf(const EventId& id) const;
    std::optional<QColor> colourOfArc(const EventId& from, const EventId& to) const;
    /// A little of a colour on the background.
    QColor tinted(const QColor& colour, double share) const;

    QColor well;
    QColor panel;
    QColor line;
    QColor text;
    QColor quiet;
    QFont font;
    ClockFace clock;
    std::shared_ptr<const EventIds> selection;
    std::shared_ptr<const Relations> relations;
};

/// Through `bends`. A trigger is a solid arrow, and an overlap a dotted line.
void paintArc(QPainter& painter, const QPointF& from, const QPointF& to, ArcKind kind,
              const QColor& colour, const std::vector<QPointF>& bends = {}, double widthPx = 1.4);

/// As short as it can be, such as 12 s or 3:20.
QString describeDuration(Time length);
/// For a tooltip.
QString describeEntry(const Scheduled& entry, const ClockFace& clock);

/// The menu of the selection, which first becomes this event unless it holds it.
void showEventMenu(Editor& editor, const Actions& actions, const EventId& id,
                   const QPoint& globalPixel);

} // namespace terrastage
