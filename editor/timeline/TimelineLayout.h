#pragma once

#include "core/scenario/Schedule.h"
#include "editor/timeline/TimeAxis.h"

#include <QRectF>

namespace terrastage {

/// Puts events into lanes, and within a lane into rows that keep them apart.
class TimelineLayout {
public:
    static constexpr double rulerPx = 26;
    static constexpr double rowPx = 19;

    struct Lane {
        QString title;
        int firstRow = 0;
        int rows = 0;
    };

    struct Node {
        Scheduled entry;
        int row = 0;
        double labelPx = 0; ///< The room before the next in its row; 0 where it repeats the last.
    };

    /// With `keepsRows`, as during a drag, events stay in the rows that they had.
    void arrange(const std::vector<Scheduled>& schedule, const TimeAxis& axis, double heightPx,
                 bool keepsRows);

    const std::vector<Lane>& lanes() const { return m_lanes; }
    /// In time order. They point to the schedule's events.
    const std::vector<Node>& nodes() const { return m_nodes; }

    static double topOf(int row) { return rulerPx + row * rowPx; }
    static QPointF centreOf(const Node& node, const TimeAxis& axis) {
        return {axis.xOf(node.entry.time), topOf(node.row) + rowPx / 2};
    }
    const Node* nodeNear(const QPointF& pixel, const TimeAxis& axis) const;
    const Node* find(const EventId& id) const;

private:
    void shareRows(const std::vector<Scheduled>& schedule, double heightPx);

    std::vector<Lane> m_lanes;
    std::vector<Node> m_nodes;
    struct Place {
        int row = 0;
        std::size_t node = 0; ///< Stale for an event that has gone during a drag.
    };
    std::unordered_map<EventId, Place> m_places;
};

} // namespace terrastage
