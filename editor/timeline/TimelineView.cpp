#include "editor/timeline/TimelineView.h"

#include "editor/document/Computing.h"
#include "editor/framework/Actions.h"
#include "editor/timeline/TimelineFeature.h"
#include "editor/timeline/TimelinePainter.h"
#include "editor/widgets/KeyPointer.h"
#include "editor/widgets/Refresher.h"
#include "editor/widgets/Stacking.h"
#include "editor/widgets/Theme.h"

#include <QMouseEvent>
#include <QToolTip>

namespace terrastage {

TimelineView::TimelineView(Editor& editor, PlanViews& views, const Actions& actions)
    : m_editor(editor), m_views(views), m_actions(actions) {
    m_worker.setParent(this);
    setObjectName("timeline");
    setAccessibleName(Text::tr("Timeline"));
    setMinimumSize(300, 86);
    setMouseTracking(true);
    new KeyPointer(this);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setStatusTip(Text::tr("Drag the ruler to scrub, an event to move it, a bar's end to stretch "
                          "it, and a selected event's "
                          "ring onto another to chain them. Ctrl+wheel zooms."));
    const Scenario bare(editor.scenario().base, editor.scenario().system);
    m_layout = std::make_shared<const TimelineLayout>(
        std::make_shared<const PlanTree>(TakeView{bare, bare}, nullptr), TimelineLayout::Options());

    const Document& document = editor.document;
    const auto restyle = [this] {
        m_look.reset();
        arrangeStrip() ? rearrange() : repaintAll();
    };
    document.watch(this, restyle, &Edit::bookmarks, &Edit::settings, &Edit::weather);
    connect(&document, &Document::planChanged, this, &TimelineView::followPlan);
    connect(&document, &Document::dagChanged, this, restyle);
    connect(&editor.display, &Display::changed, this, restyle);
    connect(&views, &PlanViews::relationsChanged, this, restyle);
    connect(&editor.viewMemory, &ViewMemory::recalled, this, &TimelineView::recall);
    connect(&editor.viewMemory, &ViewMemory::remembering, this, [this](QVariantMap& view) {
        if (!m_fitsAll)
            view["timeline"] = QPointF(m_axis.firstS, m_axis.pixelsPerSecond);
    });
    connect(actions["frame"], &QAction::triggered, this, &TimelineView::frameSelection);
    connect(&document, &Document::replaced, this, [this] {
        m_axis.scrollPx = 0;
        fit();
    });
    connect(&document, &Document::previewInterrupted, this, [this] {
        if (std::exchange(m_gesture, std::nullopt))
            rearrange();
    });
    connect(&document, &Document::worldChanged, this, &TimelineView::repaintAll);
    connect(&editor.simulations, &Simulations::progressed, this, &TimelineView::repaintAll);
    connect(&editor.transport, &Transport::loopChanged, this, &TimelineView::repaintAll);
    connect(&editor.selection, &Selection::changed, this, restyle);
    keepFresh(this, [this] { followSelection(); }).after(editor.selection, &Selection::changed);
    connect(&editor.transport, &Transport::timeChanged, this, &TimelineView::followPlayhead);
}

void TimelineView::paintBackdrop() {
    if (!m_look)
        m_look.emplace(m_editor, m_views);
    m_views.zoomedSpan.reset();
    if (!m_fitsAll)
        m_views.zoomedSpan = {m_axis.firstS, toSeconds(m_axis.timeAt(width()))};
    TimelineScene scene(m_editor, *m_look, m_layout);
    scene.frame = m_axis;
    scene.strip = m_strip;
    scene.size = size();
    if (m_backdrop.size() != size() * devicePixelRatio())
        m_backdrop = QImage(size() * devicePixelRatio(), QImage::Format_RGB32);
    m_backdrop.setDevicePixelRatio(devicePixelRatio());
    QPainter painter(&m_backdrop);
    paintTimeline(painter, scene);
}

const Event* TimelineView::eventAt(const QPointF& pixel) const {
    const Item* item = itemAt(pixel);
    const bool isAuthored = item && item->entry && !item->entry->isDerived &&
                            m_editor.scenario().events.contains(item->entry->event->id) &&
                            isPartOf(*item->entry->event, m_editor.document.take());
    return isAuthored ? item->entry->event : nullptr;
}

bool TimelineView::isOnArrow(const Item& item, const QPointF& pixel) const {
    const QRectF bar = m_axis.rectOf(item);
    return item.isBar() && bar.width() >= 2 * TimelineFrame::arrowPx &&
           pixel.x() < bar.left() + TimelineFrame::arrowPx && pixel.y() < bar.bottom() + 2;
}

bool TimelineView::isOnEnd(const Item& item, const QPointF& pixel) const {
    const QRectF bar = m_axis.rectOf(item);
    return item.isBar() && !m_editor.document.isLocked() &&
           pixel.x() > bar.right() - std::min(5.0, bar.width() / 4);
}

std::optional<QPointF> TimelineView::chainRing() const {
    const EventIds& selected = m_editor.selection.items().events;
    const Item* item = selected.size() == 1 && !m_editor.document.isLocked()
                           ? m_layout->find(*selected.begin())
                           : nullptr;
    if (!item)
        return std::nullopt;
    const QRectF rect = m_axis.rectOf(*item);
    const QPointF ring(item->isBar() ? rect.right() + 12 : rect.left() - 8, rect.center().y());
    return isInLanes(ring) && ring.x() > TimeAxis::leftPx ? std::optional(ring) : std::nullopt;
}

bool TimelineView::arrangeStrip() {
    const double eventsPx = TimelineFrame::rulerPx + 4 * TimelineFrame::rowPx + 2;
    const double before = m_strip.topPx();
    m_strip.arrange(showsActorLanes(m_editor) ? m_editor.document.dag() : nullptr,
                    height() - TimelineFrame::overviewPx, eventsPx);
    return m_strip.topPx() != before;
}

void TimelineView::rearrange() {
    arrangeStrip();
    const PlanTreePointer& plan = m_editor.document.plan();
    const TimelineLayout::Options options{
        m_views.onTimeline, m_axis.pixelsPerSecond,
        static_cast<int>((m_strip.topPx() - TimelineFrame::rulerPx) / TimelineFrame::rowPx),
        !m_editor.document.isLocked()};
    computeFor(
        plan->entries().size(), m_worker, m_editor.notices,
        [plan, options, kept = m_gesture ? m_layout : nullptr] {
            return std::make_shared<const TimelineLayout>(plan, options, kept.get());
        },
        [this](const std::shared_ptr<const TimelineLayout>& layout) {
            m_layout = layout;
            scrollRows(0);
        });
    repaintAll();
}

void TimelineView::repaintAll() {
    m_isBackdropStale = true;
    update();
}

void TimelineView::fit() {
    m_fitsAll = true;
    m_axis.fit(
        std::max({m_editor.document.plan()->end(), m_editor.transport.time(),
                  showsActorLanes(m_editor) ? m_editor.document.world()->endTime() : Time::zero()}),
        width());
    rearrange();
}

void TimelineView::frameSelection() {
    const PlanTree& plan = m_layout->plan();
    Time first = latestTime;
    Time last{};
    for (const EventId& id : m_editor.selection.items().events) {
        if (const auto node = plan.find(id)) {
            first = std::min(first, plan[*node].time);
            last = std::max(last, plan[*node].end());
        }
    }
    if (!underMouse() || first > last)
        return;
    m_fitsAll = false;
    m_axis.fit(last - first, width());
    m_axis.firstS += toSeconds(first);
    rearrange();
}

void TimelineView::recall(const QVariantMap& view) {
    if (const QPointF axis = view.value("timeline").toPointF(); axis.y() > 0) {
        m_fitsAll = false;
        m_axis.firstS = axis.x();
        m_axis.pixelsPerSecond = axis.y();
    }
    rearrange();
}

void TimelineView::followPlan() {
    const bool wasEmpty = m_layout->plan().entries().empty();
    // A copy for the afternoon must not shrink the morning to a sliver.
    const Time end = m_editor.document.plan()->end();
    if (m_layout->plan().phases().size() > 1 && end > 10 * m_layout->plan().end())
        m_fitsAll = false;
    if (m_fitsAll && !m_gesture &&
        (m_axis.xOf(end) > width() || (wasEmpty && m_editor.document.plan()->entries().size() > 1)))
        fit();
    else
        rearrange();
}

void TimelineView::scrollRows(double pixels) {
    const double hiddenPx = TimelineFrame::rulerPx +
                            TimelineFrame::rowPx * static_cast<double>(m_layout->rows().size()) -
                            m_strip.topPx();
    m_axis.scrollPx =
        std::round(std::clamp(m_axis.scrollPx + pixels, 0.0, std::max(0.0, hiddenPx)));
    repaintAll();
}

void TimelineView::toggle(const Item& group) {
    m_views.onTimeline[group.entry->event->id] = group.rows == 1;
    rearrange();
}

// Not what was selected here, which is in sight, and must not move under the pointer.
void TimelineView::followSelection() {
    const EventIds& selected = m_editor.selection.items().events;
    const auto node = selected.size() == 1 && !m_gesture && !underMouse()
                          ? m_layout->plan().find(*selected.begin())
                          : std::nullopt;
    const Item* item = node ? m_layout->showing(*node) : nullptr;
    if (!item)
        return;
    const double top = m_axis.topOf(item->row);
    scrollRows(
        top - std::clamp(top, TimelineFrame::rulerPx,
                         std::max(TimelineFrame::rulerPx, m_strip.topPx() - TimelineFrame::rowPx)));
}

void TimelineView::followPlayhead() {
    const double x = m_axis.xOf(m_editor.transport.time());
    if (x < TimeAxis::leftPx || x > width()) {
        const double shownX = m_gesture
                                  ? std::clamp(x, TimeAxis::leftPx, 1.0 * width())
                                  : mix(TimeAxis::leftPx, 1.0 * width(), x > width() ? 0.2 : 0.8);
        m_axis.scroll(x - shownX);
        repaintAll();
    }
    // Only the strip that it has crossed, since this comes with every frame of play.
    constexpr double handlePx = 8;
    const double before = std::exchange(m_playheadX, x);
    if (m_gesture && m_gesture->paint)
        update();
    else
        update(QRectF(QPointF(std::min(before, x) - handlePx, 0),
                      QPointF(std::max(before, x) + handlePx, height()))
                   .intersected(rect())
                   .toAlignedRect());
}

bool TimelineView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QString tip = m_strip.describe(help->pos(), m_axis);
    if (const Item* item = itemAt(help->pos()); item && item->entry)
        tip = describeEntry(*item->entry, m_editor.clockFace());
    else if (item)
        tip = Qt::convertFromPlainText(
            Text::tr("%1: %2").arg(item->camera ? item->camera->name : titleOf(*item->actor),
                                   m_editor.clockFace().format(item->time, 2)));
    QToolTip::showText(help->globalPos(), tip, this);
    return true;
}

void TimelineView::paintEvent(QPaintEvent* /*event*/) {
    if (std::exchange(m_isBackdropStale, false))
        paintBackdrop();
    QPainter painter(this);
    painter.drawImage(0, 0, m_backdrop);
    if (const auto ring = chainRing()) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme::selected, 1.5));
        painter.setBrush(theme::well);
        painter.drawEllipse(*ring, 3.5, 3.5);
        painter.restore();
    }
    m_playheadX = m_axis.xOf(m_editor.transport.time());
    paintPlayhead(painter, size() - QSize(0, static_cast<int>(TimelineFrame::overviewPx)),
                  m_playheadX);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_gesture && m_gesture->paint)
        m_gesture->paint(painter);
}

void TimelineView::resizeEvent(QResizeEvent* /*event*/) {
    if (m_fitsAll)
        fit();
    rearrange();
}

void TimelineView::wheelEvent(QWheelEvent* event) {
    const double notches = (event->angleDelta().y() + event->angleDelta().x()) / 120.0;
    if (event->position().x() < TimeAxis::leftPx && m_strip.laneAt(event->position())) {
        m_strip.scroll(notches > 0 ? -1 : 1);
        return repaintAll();
    }
    if (event->position().x() < TimeAxis::leftPx || event->modifiers().testFlag(Qt::ShiftModifier))
        return scrollRows(-notches * TimelineFrame::rowPx);
    m_fitsAll = false;
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        m_axis.scroll(-80 * notches);
        return repaintAll();
    }
    m_axis.zoom(std::pow(1.35, notches), event->position().x());
    rearrange();
}

void TimelineView::mousePressEvent(QMouseEvent* event) {
    if (m_gesture || event->button() == Qt::RightButton)
        return;
    m_pointer = event->position();
    m_gesture = startGesture(*event);
    m_gesture->hold = m_editor.document.holdForGesture();
    mouseMoveEvent(event);
}

void TimelineView::mouseMoveEvent(QMouseEvent* event) {
    m_pointer = event->position();
    if (!m_gesture) {
        const auto ring = chainRing();
        const bool isOnRing = ring && QLineF(*ring, m_pointer).length() < 6;
        const Item* item = itemAt(m_pointer);
        if (!isOnRing && item && isOnEnd(*item, m_pointer))
            setCursor(Qt::SizeHorCursor);
        else
            setCursor(isOnRing || item ? Qt::PointingHandCursor : Qt::ArrowCursor);
        return;
    }
    if (m_gesture->update)
        m_gesture->update(*event);
    if (m_gesture && m_gesture->paint)
        update();
}

void TimelineView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (const auto gesture = std::exchange(m_gesture, std::nullopt); gesture && gesture->end)
        gesture->end();
    update();
}

void TimelineView::mouseDoubleClickEvent(QMouseEvent* event) {
    const QPointF pixel = event->position();
    const Item* item = itemAt(pixel);
    const Lane* lane = laneAt(pixel);
    if (item && item->entry && !item->isBar())
        m_editor.reveal(Scheduled(*item->entry));
    else if (item && item->isBar())
        toggle(*item);
    else if (lane && lane->holdsEvents() && pixel.x() < TimeAxis::leftPx &&
             !m_editor.document.isLocked())
        askToRenameLane(*lane, pixel);
    else if (!item && isInLanes(pixel))
        fit();
    else
        mousePressEvent(event);
}

void TimelineView::contextMenuEvent(QContextMenuEvent* event) {
    if (m_gesture)
        return;
    if (const Event* hit = eventAt(event->pos()))
        return showEventMenu(m_editor, m_actions, EventId(hit->id), event->globalPos());
    if (event->pos().x() < TimeAxis::leftPx && !m_editor.document.isLocked())
        return showLaneMenu(event->pos());
    QMenu menu;
    for (const char* action :
         {"insertTime", "removeTime", "loop", "timeOfDay", "overlaps", "addLane", "exportTimeline"})
        menu.addAction(m_actions[action]);
    menu.addAction(Text::tr("Fit all"), this, &TimelineView::fit);
    menu.exec(event->globalPos());
}

} // namespace terrastage
