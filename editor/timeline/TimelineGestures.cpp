#include "core/scenario/Chaining.h"
#include "core/scenario/takes/Improvising.h"
#include "core/world/Pointing.h"
#include "editor/document/TakeEditing.h"
#include "editor/timeline/DagLook.h"
#include "editor/timeline/TimelineView.h"
#include "editor/widgets/PinSheet.h"
#include "editor/widgets/Theme.h"

#include <QMouseEvent>

namespace terrastage {

TimelineView::Gesture TimelineView::startGesture(const QMouseEvent& event) {
    const QPointF pixel = event.position();
    if (event.button() == Qt::MiddleButton)
        return pan(pixel.x());
    if (pixel.y() < TimelineLayout::rulerPx)
        return scrub();

    if (const ActorLane* lane = m_strip.laneAt(pixel)) {
        pressLane(*lane, pixel);
        return {};
    }
    Selection& selection = m_editor.selection;
    if (const auto ring = chainRing(); ring && QLineF(*ring, pixel).length() < 6)
        return chain(*selection.items().events.begin());
    if (const auto* node = layout().nodeNear(pixel, m_axis); node && node->entry.isDerived) {
        selection.set({.entities = {actorOf(*node->entry.event)}});
        return {};
    }

    const bool adds = event.modifiers().testFlag(Qt::ControlModifier);
    const Event* hit = eventAt(pixel);
    if (!hit && std::abs(pixel.x() - m_axis.xOf(m_editor.transport.time())) < 5)
        return scrub();
    if (!hit)
        return enclose(pixel, adds ? selection.items().events : EventIds());
    if (adds) {
        selection.toggle({{hit->id}});
        return {};
    }
    if (!selection.items().events.contains(hit->id))
        selection.set({{hit->id}});
    Document& document = m_editor.document;
    if (dragsInTake() ? !document.isTakeOpen() : document.isLocked())
        return {[&document, pixel, hasSaid = false](const QMouseEvent& next) mutable {
            if (QLineF(pixel, next.position()).length() > 8 && !std::exchange(hasSaid, true) &&
                !refusesInput(document))
                document.explainLock();
        }};
    return event.modifiers().testFlag(Qt::ShiftModifier) && !document.isLocked()
               ? chain(hit->id)
               : shift(hit->id, pixel.x());
}

void TimelineView::pressLane(const ActorLane& lane, const QPointF& pixel) {
    const std::vector<EntityId> actors = lane.actors;
    if (const Note* note = m_strip.markAt(pixel, m_axis))
        m_editor.transport.seek(note->time);
    if (pixel.x() < TimeAxis::leftPx && !lane.members.empty()) {
        m_strip.toggle(lane);
        rearrange();
    }
    if (m_editor.scenario().entities.contains(actors.front()))
        m_editor.selection.set({.entities = {actors.begin(), actors.end()}});
    else
        m_editor.selection.setVisitor(actors.front());
}

bool TimelineView::dragsInTake() const {
    const Take* take = m_editor.document.take();
    return take && (m_editor.document.isLocked() ||
                    std::ranges::any_of(m_editor.selection.items().events, [&](const EventId& id) {
                        return take->firings.contains(id) || take->retimings.contains(id) ||
                               take->staged.contains(id);
                    }));
}

std::function<Edit(Time)> TimelineView::shiftOfSelection() const {
    const EventIds& ids = m_editor.selection.items().events;
    if (!dragsInTake())
        return
            [moving = TimeShift(m_editor.scenario(), ids)](Time shift) { return moving.by(shift); };
    const TakeView& view = m_editor.document.view();
    const Timetable times(view.scenario, view.takeOrNull());
    // What a branch has from its parent stays where it is, and so does what follows another.
    const Time earliest = view.take->parent.isEmpty()
                              ? Time::zero()
                              : view.take->branchTime + std::chrono::milliseconds(1);
    std::map<EventId, Time> moved;
    Time least = -latestTime;
    for (const EventId& id : ids) {
        const Event& event = view.scenario.events.at(id);
        const bool follows = !event.held && !view.take->retimings.contains(id) &&
                             std::ranges::any_of(event.after, [&](const EventId& cause) {
                                 return ids.contains(cause);
                             });
        if (!follows && event.enabled && !times.hasHappenedBy(id, earliest - tick))
            least = std::max(least, earliest - (moved[id] = times.of(id)));
    }
    return [view, moved, least](Time shift) {
        std::map<EventId, Time> shifted = moved;
        for (auto& [id, time] : shifted)
            time += std::max(shift, least);
        return retimeEvents(view, shifted).value_or(Edit());
    };
}

std::vector<Time> TimelineView::stops(const EventIds& leftOut) {
    std::vector<Time> times;
    for (const TimelineLayout::Node& node : layout().nodes())
        if (!leftOut.contains(node.entry.event->id) && (leftOut.empty() || !node.entry.isDerived))
            times.push_back(node.entry.time);
    return times;
}

// To a stop within a few pixels, or else to a round time. Shift lets go.
Time TimelineView::snapped(const QMouseEvent& event, Time time,
                           const std::vector<Time>& stops) const {
    const auto gapPx = [&](Time stop) { return std::abs(m_axis.xOf(stop) - m_axis.xOf(time)); };
    const bool isFree = event.modifiers().testFlag(Qt::ShiftModifier);
    const auto next = std::ranges::lower_bound(stops, time);
    const std::span around(next - (next != stops.begin() ? 1 : 0),
                           next + (next != stops.end() ? 1 : 0));
    if (const auto stop = std::ranges::min_element(around, {}, gapPx);
        !isFree && stop != around.end() && gapPx(*stop) < 4)
        return *stop;
    const Time step = m_axis.stepOf(isFree ? 0.3 : 3);
    return (time + step / 2) / step * step;
}

TimelineView::Gesture TimelineView::scrub() {
    return {[this, times = stops({})](const QMouseEvent& event) {
        m_editor.transport.seek(snapped(event, m_axis.timeAt(event.position().x()), times));
    }};
}

TimelineView::Gesture TimelineView::pan(double x) {
    m_fitsAll = false;
    return {[this, x](const QMouseEvent& event) mutable {
        m_axis.scroll(std::exchange(x, event.position().x()) - event.position().x());
        repaintAll();
    }};
}

TimelineView::Gesture TimelineView::enclose(const QPointF& start, const EventIds& kept) {
    const auto update = [this, start, kept](const QMouseEvent& /*event*/) {
        Items items{kept};
        for (const TimelineLayout::Node& node : layout().nodes())
            if (QRectF(start, m_pointer)
                    .normalized()
                    .contains(TimelineLayout::centreOf(node, m_axis)))
                items.events.insert(node.entry.event->id);
        m_editor.selection.set(std::move(items));
    };
    const auto paint = [this, start](QPainter& painter) {
        painter.setPen(theme::accent);
        painter.setBrush(faded(theme::accent, 0.15));
        painter.drawRect(QRectF(start, m_pointer).normalized());
    };
    return {update, {}, paint};
}

TimelineView::Gesture TimelineView::shift(const EventId& id, double x) {
    const EventIds& ids = m_editor.selection.items().events;
    const Time from = layout().find(id)->entry.time;
    std::vector<Time> times = stops(ids);
    times.insert(std::ranges::lower_bound(times, m_editor.transport.time()),
                 m_editor.transport.time());
    const auto hasMoved = std::make_shared<bool>(false);

    const auto update = [this, x, from, times, hasMoved, grip = m_axis.timeAt(x) - from,
                         moving = shiftOfSelection()](const QMouseEvent& event) {
        *hasMoved = *hasMoved || std::abs(event.position().x() - x) > 3;
        const Time to = snapped(event, m_axis.timeAt(event.position().x()) - grip, times);
        if (*hasMoved)
            m_editor.document.preview([&](const Scenario&) { return moving(to - from); });
    };
    const auto end = [this, id, hasMoved] {
        if (*hasMoved)
            m_editor.document.commit(Text::tr("Move in time"));
        else
            m_editor.selection.set({{id}});
        rearrange();
    };
    const auto paint = [this, id, hasMoved](QPainter& painter) {
        PinSheet pins;
        if (const auto* node = layout().find(id); node && *hasMoved)
            pins.add(pixelOf(id), theme::selected, formatClock(node->entry.time, 2));
        pins.paint(painter, rect());
    };
    return {update, end, paint};
}

TimelineView::Gesture TimelineView::chain(const EventId& id) {
    const auto end = [this, id] {
        if (const Event* follower = eventAt(m_pointer); follower && follower->id != id)
            m_editor.document.apply(Text::tr("Chain"),
                                    chainEvents(m_editor.scenario(), id, follower->id));
    };
    const auto paint = [this, id](QPainter& painter) {
        if (!layout().find(id)) // another station has switched the take
            return;
        const Event* follower = eventAt(m_pointer);
        paintArc(painter, pixelOf(id) + QPointF(5, 0),
                 follower ? pixelOf(follower->id) - QPointF(6, 0) : m_pointer, ArcKind::Trigger,
                 theme::selected);
    };
    return {{}, end, paint};
}

} // namespace terrastage
