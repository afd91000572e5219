#include "editor/timeline/GraphView.h"

#include "core/scenario/Chaining.h"
#include "core/world/GraphLayout.h"
#include "core/world/Pointing.h"
#include "editor/framework/Actions.h"
#include "editor/timeline/TimelineFeature.h"
#include "editor/widgets/KeyPointer.h"
#include "editor/widgets/Refresher.h"
#include "editor/widgets/Stacking.h"
#include "editor/widgets/Theme.h"

#include <QMouseEvent>
#include <QToolTip>

namespace terrastage {

GraphView::GraphView(Editor& editor, const Actions& actions)
    : m_editor(editor), m_actions(actions) {
    setObjectName("graph");
    setAccessibleName(Text::tr("Graph"));
    new KeyPointer(this);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setStatusTip(Text::tr("Drag from one event to another to chain them. Drag the background to "
                          "pan; the wheel zooms."));
    keepFresh(this, [this] { follow(); }).after(editor.document, &Document::dagChanged);
    keepFresh(this, [this] { showSelection(); }).after(editor.selection, &Selection::changed);
    connect(&editor.document, &Document::previewInterrupted, this, [this] {
        m_chainFrom.reset();
        m_chainHold.reset();
        update();
    });
    connect(&editor.document, &Document::replaced, this, [this] { m_origin = {12, 10}; });
}

void GraphView::follow() {
    m_dag = m_editor.document.dag();
    m_places = m_dag ? layOutGraph(m_dag->graph) : std::vector<Eigen::Vector2i>();
    update();
}

void GraphView::showSelection() {
    const EventIds& selected = m_editor.selection.items().events;
    const auto node =
        m_dag && !selected.empty() ? m_dag->graph.nodeOf(*selected.begin()) : std::nullopt;
    if (node && !QRectF(rect()).intersects(boxOf(*node)))
        m_origin += QRectF(rect()).center() - boxOf(*node).center();
    update();
}

QRectF GraphView::boxOf(std::size_t node) const {
    return {m_origin + QPointF(m_places[node].x() * 186, m_places[node].y() * 30) * m_scale,
            QSizeF(150, 22) * m_scale};
}

QPointF GraphView::pixelOf(const EventId& id) const {
    return boxOf(m_dag->graph.nodeOf(id).value_or(0)).center();
}

const Scheduled* GraphView::entryAt(const QPointF& pixel) const {
    for (std::size_t node = 0; node < m_places.size(); ++node)
        if (const Scheduled& entry = m_dag->world->schedule()[node]; boxOf(node).contains(pixel))
            return entry.isDerived || m_editor.scenario().events.contains(entry.event->id)
                       ? &entry
                       : nullptr;
    return nullptr;
}

bool GraphView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const Scheduled* entry = entryAt(help->pos());
    QToolTip::showText(help->globalPos(), entry ? describeEntry(*entry) : QString(), this);
    return true;
}

void GraphView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme::well);
    if (m_places.empty()) {
        painter.setPen(theme::quiet);
        painter.drawText(rect(), Qt::AlignCenter,
                         Text::tr("Events, and what each depends on, show here."));
        return;
    }
    const Relations relations(*m_dag, m_editor.selection.items().events);
    painter.setRenderHint(QPainter::Antialiasing, m_scale > 0.4);
    paintArcs(painter, relations);
    QFont scaled = font();
    scaled.setPointSizeF(scaled.pointSizeF() * m_scale);
    painter.setFont(scaled);
    for (std::size_t node = 0; node < m_places.size(); ++node)
        if (boxOf(node).intersects(rect()))
            paintNode(painter, node, relations.colourOf(node));
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_chainFrom && (!entryAt(m_pointer) || entryAt(m_pointer)->event->id != m_chainFrom))
        paintArc(painter, pixelOf(*m_chainFrom), m_pointer, ArcKind::Trigger, theme::selected);
    painter.setFont(font());
    paintLegend(painter);
}

void GraphView::paintArcs(QPainter& painter, const Relations& relations) const {
    for (int left = 600; const EventGraph::Arc& arc : m_dag->graph.arcs()) {
        const QRectF from = boxOf(arc.from);
        const QRectF to = boxOf(arc.to);
        if (from.united(to).intersects(rect()) && left-- > 0)
            paintArc(painter, {from.right(), from.center().y()}, {to.left(), to.center().y()},
                     arc.kind,
                     relations.colourOf(arc).value_or(arc.kind == ArcKind::Trigger ? theme::text
                                                                                   : theme::quiet));
    }
}

void GraphView::paintNode(QPainter& painter, std::size_t node,
                          const std::optional<QColor>& ring) const {
    const Scheduled& entry = m_dag->world->schedule()[node];
    const QRectF box = boxOf(node);
    const QColor colour = entry.happens() ? colourOf(entry.event->type) : theme::quiet;
    if (m_scale <= 0.4) {
        painter.fillRect(box, ring.value_or(colour.darker(170)));
        return;
    }
    painter.setPen(ring ? QPen(*ring, 1.8) : QPen(theme::line));
    painter.setBrush(theme::window);
    painter.drawRoundedRect(box, 4, 4);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(QPointF(box.left() + 10 * m_scale, box.center().y()), 4 * m_scale,
                        4 * m_scale);
    const QRectF label = box.adjusted(19 * m_scale, 0, -2, 0);
    painter.setPen(entry.happens() ? theme::text : theme::quiet);
    painter.drawText(label, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(titleOf(*entry.event), Qt::ElideRight,
                                                      static_cast<int>(label.width())));
}

void GraphView::paintLegend(QPainter& painter) const {
    const std::array<std::tuple<QString, ArcKind, QColor>, 4> keys{
        {{Text::tr("triggers"), ArcKind::Trigger, theme::text},
         {Text::tr("is dug into by"), ArcKind::Overlap, theme::text},
         {Text::tr("the selection depends on"), ArcKind::Trigger, theme::upstream},
         {Text::tr("depends on the selection"), ArcKind::Trigger, theme::downstream}}};
    painter.fillRect(0, height() - 20, width(), 20, theme::window);
    for (QPointF pen(12, height() - 10); const auto& [title, kind, colour] : keys) {
        paintArc(painter, pen, pen + QPointF(22, 0), kind, colour);
        painter.setPen(theme::quiet);
        painter.drawText(pen + QPointF(28, 4), title);
        pen.rx() += 52 + fontMetrics().horizontalAdvance(title);
    }
}

void GraphView::wheelEvent(QWheelEvent* event) {
    const double scale =
        std::clamp(m_scale * std::pow(1.2, event->angleDelta().y() / 120.0), 0.08, 1.5);
    m_origin = event->position() + (m_origin - event->position()) * scale / m_scale;
    m_scale = scale;
    update();
}

void GraphView::mousePressEvent(QMouseEvent* event) {
    m_pointer = event->position();
    const Scheduled* entry = event->button() == Qt::LeftButton ? entryAt(m_pointer) : nullptr;
    m_isPanning = !entry && event->button() != Qt::RightButton;
    if (!entry)
        return;
    const Items hit =
        entry->isDerived ? Items{.entities = {actorOf(*entry->event)}} : Items{{entry->event->id}};
    if (event->modifiers().testFlag(Qt::ControlModifier))
        m_editor.selection.toggle(hit);
    else
        m_editor.selection.set(hit);
    if (!m_editor.document.isLocked() && !entry->isDerived) {
        m_chainFrom = entry->event->id;
        m_chainHold = m_editor.document.holdForGesture();
    }
}

void GraphView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF step = event->position() - std::exchange(m_pointer, event->position());
    if (m_isPanning)
        m_origin += step;
    update();
}

void GraphView::mouseReleaseEvent(QMouseEvent* event) {
    m_isPanning = false;
    const auto from = std::exchange(m_chainFrom, std::nullopt);
    m_chainHold.reset();
    if (const Scheduled* entry = entryAt(event->position());
        from && entry && !entry->isDerived && entry->event->id != *from)
        m_editor.document.apply(Text::tr("Chain"),
                                chainEvents(m_editor.scenario(), *from, entry->event->id));
    update();
}

void GraphView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const Scheduled* entry = entryAt(event->position()))
        m_editor.reveal(*entry);
    else
        m_origin = {12, 10};
    update();
}

void GraphView::contextMenuEvent(QContextMenuEvent* event) {
    if (const Scheduled* entry = entryAt(event->pos()); entry && !entry->isDerived)
        showEventMenu(m_editor, m_actions, EventId(entry->event->id), event->globalPos());
}

QWidget* makeGraphDock(Editor& editor, Actions& actions) {
    return new GraphView(editor, actions);
}

} // namespace terrastage
