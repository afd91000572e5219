#include "editor/timeline/DagLook.h"

#include "editor/framework/Actions.h"
#include "editor/widgets/Theme.h"

#include <QMenu>
#include <QPainterPath>

namespace terrastage {

Relations::Relations(const Dag& dag, const EventIds& selection)
    : m_selected(dag.world->schedule().size()) {
    std::vector<std::size_t> nodes;
    for (const EventId& id : selection)
        if (const auto node = dag.graph.nodeOf(id))
            m_selected[nodes.emplace_back(*node)] = true;
    m_upstream = dag.graph.upstreamOf(nodes);
    m_downstream = dag.graph.downstreamOf(nodes);
}

std::optional<QColor> Relations::colourOf(std::size_t node) const {
    if (m_selected[node])
        return theme::selected;
    if (m_upstream[node])
        return theme::upstream;
    return m_downstream[node] ? std::optional(theme::downstream) : std::nullopt;
}

std::optional<QColor> Relations::colourOf(const EventGraph::Arc& arc) const {
    if (m_selected[arc.from] && m_selected[arc.to])
        return std::nullopt;
    if (m_selected[arc.to] || m_upstream[arc.to])
        return theme::upstream;
    return m_selected[arc.from] || m_downstream[arc.from] ? std::optional(theme::downstream)
                                                          : std::nullopt;
}

void paintArc(QPainter& painter, const QPointF& from, const QPointF& to, ArcKind kind,
              const std::optional<QColor>& colour) {
    const bool isTrigger = kind == ArcKind::Trigger;
    const QColor ink = colour.value_or(isTrigger ? theme::text : faded(theme::quiet, 0.45));
    const QPointF pull(std::clamp((to.x() - from.x()) / 2, 6.0, 70.0), 0);
    const QPointF bow(
        0, from.y() == to.y() && to.x() - from.x() > 45 ? 11 : 0); // under the labels between
    QPainterPath curve(from);
    curve.cubicTo(from + pull + bow, to - pull + bow, to);
    painter.strokePath(curve,
                       QPen(ink, isTrigger ? 1.4 : 1, isTrigger ? Qt::SolidLine : Qt::DotLine));
    if (!isTrigger)
        return;
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    painter.drawPolygon(QPolygonF({to, to + QPointF(-6, -3), to + QPointF(-6, 4)}));
}

QString describeEntry(const Scheduled& entry) {
    const Event& event = *entry.event;
    QStringList lines{
        Text::tr("%1 %2 at %3")
            .arg(infoOf(event.type).title, toText(event.id), formatClock(entry.time, 2)),
        event.label};
    if (!event.after.empty())
        lines.append(
            Text::tr("%L1 s after %2").arg(toSeconds(event.delay)).arg(joinIds(event.after)));
    if (entry.firedBy)
        lines.append(Text::tr("Set off by %1").arg(entry.firedBy->label));
    if (entry.status == Status::Disabled)
        lines.append(Text::tr("Disabled"));
    else if (entry.status == Status::Cancelled)
        lines.append(Text::tr("Cancelled in this take"));
    else if (entry.status == Status::Held)
        lines.append(Text::tr("Held for the instructor to fire"));
    else if (entry.status == Status::Waiting)
        lines.append(Text::tr("Waits for an event that has not happened"));
    else if (!entry.happens())
        lines.append(Text::tr("Never happens: see Problems"));
    lines.removeAll({});
    return Qt::convertFromPlainText(lines.join('\n'));
}

void showEventMenu(Editor& editor, const Actions& actions, const EventId& id,
                   const QPoint& globalPixel) {
    if (!editor.selection.items().events.contains(id))
        editor.selection.set({{id}});
    QMenu menu;
    for (const char* action :
         {"reveal", "fire", "delay", "cancel", "enabled", "held", "unchain", "duplicate", "delete"})
        menu.addAction(actions[action]);
    menu.exec(globalPixel);
}

} // namespace terrastage
