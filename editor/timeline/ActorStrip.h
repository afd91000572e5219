#pragma once

#include "editor/document/Document.h"
#include "editor/timeline/TimeAxis.h"

#include <QPainter>

namespace terrastage {

/// The foot of the timeline: a lane for each actor or group, with what it did. A copy may be
/// painted on any thread.
class ActorStrip {
public:
    static constexpr double rowPx = 15;

    /// With a null DAG it has no lanes. It leaves `eventsPx` of the height to the events.
    void arrange(std::shared_ptr<const Dag> dag, double heightPx, double eventsPx);
    /// The timeline's whole height while it has no lanes.
    double topPx() const { return m_topPx; }
    void scroll(int rows);
    /// Shows or hides the members of a group.
    void toggle(const ActorLane& group);

    /// Null outside the lanes.
    const ActorLane* laneAt(const QPointF& pixel) const;
    /// The sighting, radio call or hit under the pointer; null for none.
    const Note* markAt(const QPointF& pixel, const TimeAxis& axis) const;
    /// For a tooltip.
    QString describe(const QPointF& pixel, const TimeAxis& axis) const;

    void paint(QPainter& painter, const TimeAxis& axis, double widthPx,
               const std::set<EntityId>& selected) const;

private:
    struct Row {
        const ActorLane* lane;
        bool isMember;
    };

    std::span<const Row> shownRows() const { return std::span(m_rows).subspan(m_first, m_shown); }

    std::shared_ptr<const Dag> m_dag;
    std::set<std::pair<QString, QString>> m_opened; ///< By side and title.
    std::vector<Row> m_rows;
    std::size_t m_first = 0;
    std::size_t m_shown = 0;
    double m_topPx = 0;
};

} // namespace terrastage
