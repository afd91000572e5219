#include "core/scenario/Chaining.h"
#include "core/world/Pointing.h"
#include "editor/timeline/GraphView.h"
#include "editor/widgets/Theme.h"

#include <QMouseEvent>

namespace terrastage {

GraphView::Gesture GraphView::startGesture(const QMouseEvent& event) {
    const QPointF pixel = event.position();
    const bool edits = !m_editor.document.isLocked();
    if (event.button() != Qt::LeftButton)
        return pan();
    if (const auto note = noteAt(pixel))
        return edits ? moveNote(*note) : pan();
    if (const auto near = boxAt(pixel, 8); isOnPort(near, pixel))
        return chain(eventIn(near)->id);
    const auto index = boxAt(pixel);
    if (!index)
        return pan();

    const GraphLayout::Box box = layout().boxes[*index];
    if (box.members > 0 && toPlace(pixel).x() < box.area.min().x() + 22) {
        toggle(box);
        return {};
    }
    const Scheduled& entry = (*layout().plan)[box.node];
    const Items hit = entry.isDerived && box.kind == GraphLayout::Box::Kind::Event
                          ? Items{.entities = {actorOf(*entry.event)}}
                          : Items{{box.id}};
    if (event.modifiers().testFlag(Qt::ControlModifier))
        m_editor.selection.toggle(hit);
    else
        m_editor.selection.set(hit);
    if (!edits)
        return pan();
    return event.modifiers().testFlag(Qt::ShiftModifier) && eventIn(index) ? chain(box.id)
                                                                           : moveBox(*index);
}

GraphView::Gesture GraphView::pan() {
    return {[this, start = m_origin](const QPointF& /*moved*/) {
        const QPoint step = (start + m_pointer - m_pressed - m_origin).toPoint();
        m_origin += step;
        scroll(step.x(), step.y(), rect().adjusted(0, 0, 0, -footerPx));
        m_fitsAll = false;
    }};
}

GraphView::Gesture GraphView::moveBox(std::size_t index) {
    const auto update = [this, index](const QPointF& moved) {
        if (m_scene.dragged || moved.manhattanLength() * m_scale > 4)
            m_scene.dragged = {index, moved};
    };
    const auto end = [this, box = layout().boxes[index]](const QPointF& moved) {
        if (!m_scene.dragged)
            return;
        m_fitsAll = false;
        m_editor.document.apply(Text::tr("Move in the graph"),
                                moveGraphNode(m_editor.scenario(), box.id,
                                              box.area.min() - box.origin + toVector(moved)));
    };
    return {update, end, {}, m_editor.document.holdForGesture()};
}

GraphView::Gesture GraphView::moveNote(std::size_t index) {
    const GraphItem old = m_scene.items[index];
    const auto update = [this, index, old](const QPointF& moved) {
        m_scene.items[index].place = old.place + toVector(moved.toPoint());
    };
    const auto end = [this, old](const QPointF& moved) {
        std::vector<GraphItem> items = m_editor.scenario().graphItems;
        std::ranges::replace(items, old,
                             GraphItem{{}, old.place + toVector(moved.toPoint()), old.note});
        m_fitsAll = m_fitsAll && moved.isNull();
        m_editor.document.apply(Text::tr("Move in the graph"), Edit{.graphItems = items});
    };
    return {update, end, {}, m_editor.document.holdForGesture()};
}

GraphView::Gesture GraphView::chain(const EventId& from) {
    const auto end = [this, from](const QPointF& /*moved*/) {
        if (const Event* follower = eventIn(boxAt(m_pointer)); follower && follower->id != from)
            m_editor.document.apply(Text::tr("Chain"),
                                    chainEvents(m_editor.scenario(), from, follower->id));
    };
    return {{}, end, from, m_editor.document.holdForGesture()};
}

} // namespace terrastage
