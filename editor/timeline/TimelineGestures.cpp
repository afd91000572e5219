#include "core/scenario/CameraEditing.h"
#include "core/scenario/Chaining.h"
#include "core/scenario/Lanes.h"
#include "core/scenario/TimeEditing.h"
#include "core/scenario/takes/Improvising.h"
#include "core/world/Pointing.h"
#include "editor/document/TakeEditing.h"
#include "editor/timeline/DagLook.h"
#include "editor/timeline/TimelineView.h"
#include "editor/widgets/PinSheet.h"
#include "editor/widgets/Theme.h"

#include <QMouseEvent>

namespace terrastage {

namespace {

QString describeShift(const ClockFace& clock, Time from, Time to) {
    return QString("%1   %2%3")
        .arg(clock.format(to, 2), to < from ? "−" : "+", describeDuration(abs(to - from)));
}

} // namespace

TimelineView::Gesture TimelineView::startGesture(const QMouseEvent& event) {
    const QPointF pixel = event.position();
    const bool hasControl = event.modifiers().testFlag(Qt::ControlModifier);
    if (event.button() == Qt::MiddleButton || (pixel.x() < TimeAxis::leftPx && isInLanes(pixel)))
        return pan(pixel);
    if (pixel.y() < TimelineFrame::rulerPx)
        return hasControl ? markLoop(event) : scrub();
    if (pixel.y() >= height() - TimelineFrame::overviewPx)
        return panOverview();
    if (const ActorLane* lane = m_strip.laneAt(pixel)) {
        pressLane(*lane, pixel);
        return {};
    }

    Selection& selection = m_editor.selection;
    if (const auto ring = chainRing(); ring && QLineF(*ring, pixel).length() < 6)
        return chain(*selection.items().events.begin());
    const auto layout = m_layout; // a change of the selection may replace it
    const Item* item = itemAt(pixel);
    if (item && !item->entry)
        return pressCast(*item, pixel.x());
    if (item && item->entry->isDerived) {
        selection.set({.entities = {actorOf(*item->entry->event)}});
        return {};
    }
    if (eventAt(pixel))
        return pressEvent(*item, event);
    if (std::abs(pixel.x() - m_axis.xOf(m_editor.transport.time())) < 5)
        return scrub();
    return enclose(pixel, hasControl ? selection.items().events : EventIds());
}

TimelineView::Gesture TimelineView::pressEvent(const Item& item, const QMouseEvent& event) {
    const QPointF pixel = event.position();
    const EventId& id = item.entry->event->id;
    Selection& selection = m_editor.selection;
    if (isOnArrow(item, pixel)) {
        toggle(item);
        return {};
    }
    if (event.modifiers().testFlag(Qt::ControlModifier)) {
        selection.toggle({{id}});
        return {};
    }
    if (!selection.items().events.contains(id))
        selection.set({{id}});
    if (isOnEnd(item, pixel))
        return stretch(item, pixel.x());

    Document& document = m_editor.document;
    if (dragsInTake() ? !document.isTakeOpen() : document.isLocked())
        return {[&document, pixel, hasSaid = false](const QMouseEvent& next) mutable {
            if (QLineF(pixel, next.position()).length() > 8 && !std::exchange(hasSaid, true) &&
                !refusesInput(document))
                document.explainLock();
        }};
    return event.modifiers().testFlag(Qt::ShiftModifier) && !document.isLocked()
               ? chain(id)
               : shift(item, pixel);
}

// Actors that start together, as a convoy does, are one mark and move together.
TimelineView::Gesture TimelineView::pressCast(const Item& item, double x) {
    const auto describe = [this, from = item.time](Time to) {
        return describeShift(m_editor.clockFace(), from, to);
    };
    if (item.camera) {
        const Selection::Key key{item.camera->name, item.key};
        m_editor.selection.setKey(key);
        if (m_editor.selection.key() != key)
            return {};
        const auto make = [this, key](Time to) {
            return changeCameraKey(m_editor.scenario(), key.camera, key.index,
                                   [to](CameraKey& moved) { moved.time = to; });
        };
        return slide({Text::tr("Move camera key"),
                      item.time,
                      {},
                      make,
                      describe,
                      [this, time = item.time] { m_editor.transport.seek(time); }},
                     x);
    }
    Items together;
    for (const Item& other : m_layout->rows()[item.row])
        if (other.time == item.time)
            together.entities.insert(other.actor->id);
    if (!m_editor.selection.items().entities.contains(item.actor->id))
        m_editor.selection.set(together);
    const auto make = [this, from = item.time, ids = m_editor.selection.items().entities](Time to) {
        Edit edit;
        for (const EntityId& id : ids)
            if (Entity actor = m_editor.scenario().entities.at(id); actor.role == Role::Actor) {
                actor.start = std::clamp(actor.start + to - from, Time::zero(), latestTime);
                edit.put(actor);
            }
        return edit;
    };
    return slide({Text::tr("Move in time"), item.time, {}, make, describe}, x);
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
    return shiftInTake(m_editor.document.view(), ids);
}

std::vector<Time> TimelineView::stops(const EventIds& leftOut) const {
    std::vector<Time> times;
    for (const std::vector<Item>& row : m_layout->rows()) {
        for (const Item& item : m_axis.itemsFrom(row, 0)) {
            if (m_axis.xOf(item.time) > width())
                break;
            if (item.entry && !leftOut.contains(item.entry->event->id) &&
                (leftOut.empty() || !item.entry->isDerived))
                times.insert(times.end(), {item.time, item.end});
        }
    }
    std::ranges::sort(times);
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

TimelineView::Gesture TimelineView::markLoop(const QMouseEvent& event) {
    const std::vector<Time> times = stops({});
    const auto timeOf = [this, times](const QMouseEvent& at) {
        return std::max(Time::zero(), snapped(at, m_axis.timeAt(at.position().x()), times));
    };
    return {[this, timeOf, first = timeOf(event)](const QMouseEvent& next) {
        const Time last = timeOf(next);
        m_editor.transport.setLoop(Transport::Range(std::min(first, last), std::max(first, last)));
    }};
}

TimelineView::Gesture TimelineView::pan(const QPointF& start) {
    return {[this, last = start,
             movesTime = start.x() >= TimeAxis::leftPx](const QMouseEvent& event) mutable {
        const QPointF step = std::exchange(last, event.position()) - event.position();
        m_fitsAll = m_fitsAll && !movesTime;
        m_axis.scroll(movesTime ? step.x() : 0);
        scrollRows(step.y());
    }};
}

TimelineView::Gesture TimelineView::panOverview() {
    m_fitsAll = false;
    return {[this, lengthS = toSeconds(overviewLength(m_layout->plan(), m_axis, width()))](
                const QMouseEvent& event) {
        const double widthPx = width() - TimeAxis::leftPx;
        const double share =
            std::clamp((event.position().x() - TimeAxis::leftPx) / widthPx, 0.0, 1.0);
        m_axis.scroll(
            std::min(m_axis.xOf(fromSeconds(share * lengthS)) - TimeAxis::leftPx - widthPx / 2,
                     m_axis.xOf(fromSeconds(lengthS)) - width()));
        repaintAll();
    }};
}

TimelineView::Gesture TimelineView::enclose(const QPointF& start, const EventIds& kept) {
    const auto update = [this, start, kept](const QMouseEvent& /*event*/) {
        const QRectF box = QRectF(start, m_pointer).normalized();
        Items items{kept};
        for (const std::vector<Item>& row : m_layout->rows())
            for (const Item& item : m_axis.itemsFrom(row, box.left()))
                if (item.entry && box.contains(m_axis.rectOf(item).center()))
                    items.events.insert(item.entry->event->id);
        m_editor.selection.set(std::move(items));
    };
    const auto paint = [this, start](QPainter& painter) {
        painter.setPen(theme::accent);
        painter.setBrush(faded(theme::accent, 0.15));
        painter.drawRect(QRectF(start, m_pointer).normalized());
    };
    return {update, {}, paint};
}

TimelineView::Gesture TimelineView::slide(const Slide& slid, double x) {
    std::vector<Time> times = stops(withMembers(m_editor.scenario().events, slid.moving));
    times.insert(std::ranges::lower_bound(times, m_editor.transport.time()),
                 m_editor.transport.time());
    const auto reached = std::make_shared<std::optional<Time>>();

    const auto update = [this, slid, times, reached, start = m_pointer,
                         grip = m_axis.timeAt(x) - slid.from](const QMouseEvent& event) {
        const QPointF moved = event.position() - start;
        if (!*reached && std::abs(moved.x()) <= 3 && std::abs(moved.y()) < TimelineFrame::rowPx / 2)
            return;
        *reached =
            std::abs(moved.x()) <= 3
                ? slid.from
                : std::max(Time::zero(),
                           snapped(event, m_axis.timeAt(event.position().x()) - grip, times));
        m_editor.document.preview([&](const Scenario&) { return slid.make(**reached); });
    };
    const auto end = [this, slid, reached] {
        if (*reached)
            m_editor.document.commit(slid.title);
        else if (slid.click)
            slid.click();
        followPlan();
    };
    const auto paint = [this, slid, reached](QPainter& painter) {
        PinSheet pins;
        if (*reached)
            pins.add({m_axis.xOf(**reached), TimelineFrame::rulerPx - 2}, theme::selected,
                     slid.describe(**reached));
        pins.paint(painter, rect());
    };
    return {update, end, paint};
}

// Up or down, it goes into another lane.
TimelineView::Gesture TimelineView::shift(const Item& item, const QPointF& start) {
    const EventIds& ids = m_editor.selection.items().events;
    const Lane* home = laneAt(start);
    const auto target =
        [this, first = home ? home->firstRow : 0, wasOwn = home && home->kind == Lane::Kind::Own,
         canChange = !dragsInTake() && item.entry->event->phase.empty()]() -> const Lane* {
        const Lane* lane = laneAt(m_pointer);
        return canChange && lane && lane->firstRow != first && lane->holdsEvents() &&
                       (wasOwn || lane->kind == Lane::Kind::Own)
                   ? lane
                   : nullptr;
    };
    const auto make = [this, target, from = item.time, moving = shiftOfSelection(),
                       outermost = outermostOf(m_editor.scenario().events, ids)](Time to) {
        Edit edit = moving(to - from);
        if (const Lane* lane = target())
            putInLane(m_editor.scenario(), outermost,
                      lane->kind == Lane::Kind::Own ? lane->title : QString(), edit);
        return edit;
    };
    Gesture gesture =
        slide({Text::tr("Move in time"), item.time, ids, make,
               [this, from = item.time](Time to) {
                   return describeShift(m_editor.clockFace(), from, to);
               },
               [this, id = item.entry->event->id] { m_editor.selection.set({{id}}); }},
              start.x());
    gesture.paint = [this, target, paintTime = gesture.paint](QPainter& painter) {
        if (const Lane* lane = target())
            painter.fillRect(
                QRectF(0, m_axis.topOf(lane->firstRow), width(), lane->rows * TimelineFrame::rowPx),
                faded(theme::accent, 0.2));
        paintTime(painter);
    };
    return gesture;
}

TimelineView::Gesture TimelineView::stretch(const Item& item, double x) {
    const EventId id = item.entry->event->id;
    const auto lengthTo = [start = item.time, least = item.entry->event->type == EventType::Phase
                                                          ? m_axis.stepOf(3)
                                                          : Time::zero()](Time to) {
        return std::max(least, to - start);
    };
    return slide(
        {Text::tr("Stretch"),
         item.end,
         {id},
         [this, id, lengthTo](Time to) {
             return stretchGroup(m_editor.scenario(), id, lengthTo(to));
         },
         [lengthTo](Time to) { return Text::tr("Lasts %1").arg(describeDuration(lengthTo(to))); }},
        x);
}

TimelineView::Gesture TimelineView::chain(const EventId& id) {
    const auto end = [this, id] {
        if (const Event* follower = eventAt(m_pointer); follower && follower->id != id)
            m_editor.document.apply(Text::tr("Chain"),
                                    chainEvents(m_editor.scenario(), id, follower->id));
    };
    const auto paint = [this, id](QPainter& painter) {
        if (!m_layout->find(id)) // another station has switched the take
            return;
        const Event* follower = eventAt(m_pointer);
        const QRectF from = rectOf(id);
        const QRectF to = follower ? rectOf(follower->id) : QRectF(m_pointer, m_pointer);
        paintArc(painter, {from.right(), from.center().y()}, {to.left(), to.center().y()},
                 ArcKind::Trigger, theme::selected);
    };
    return {{}, end, paint};
}

} // namespace terrastage
