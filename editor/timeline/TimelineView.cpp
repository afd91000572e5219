#include "editor/timeline/TimelineView.h"

#include "core/session/Disposal.h"
#include "editor/framework/Actions.h"
#include "editor/timeline/TimelineFeature.h"
#include "editor/timeline/TimelinePainter.h"
#include "editor/widgets/KeyPointer.h"
#include "editor/widgets/Stacking.h"
#include "editor/widgets/Theme.h"

#include <QMouseEvent>
#include <QToolTip>

namespace terrastage {

TimelineView::TimelineView(Editor& editor, const Actions& actions)
    : m_editor(editor), m_actions(actions) {
    setObjectName("timeline");
    setAccessibleName(Text::tr("Timeline"));
    setMinimumSize(300, 86);
    setMouseTracking(true);
    new KeyPointer(this);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setStatusTip(Text::tr("Drag the ruler to scrub, an event to move it, and a selected event's "
                          "ring onto another to chain them. Ctrl+wheel zooms."));
    const Document& document = editor.document;
    document.watch(
        this, [this] { rearrange(); }, &Edit::events, &Edit::takes, &Edit::bookmarks);
    connect(&document, &Document::dagChanged, this,
            [this] { arrangeStrip() ? rearrange() : repaintAll(); });
    connect(&editor.display, &Display::changed, this, [this] {
        if (arrangeStrip())
            rearrange();
    });
    connect(&document, &Document::replaced, this, [this] {
        rearrange();
        fit();
    });
    connect(&document, &Document::worldChanged, this, [this] {
        rearrange();
        if (m_fitsAll && !m_gesture &&
            m_axis.xOf(m_editor.document.world()->lastEventTime()) > width())
            fit();
    });
    connect(&document, &Document::previewInterrupted, this, [this] {
        m_gesture.reset();
        rearrange();
    });
    connect(&editor.simulations, &Simulations::progressed, this, &TimelineView::repaintAll);
    connect(&editor.selection, &Selection::changed, this, &TimelineView::repaintAll);
    connect(&editor.transport, &Transport::timeChanged, this, &TimelineView::followPlayhead);
}

bool TimelineView::isLong() const {
    constexpr std::size_t maxAtOnce = 3000;
    return m_editor.scenario().events.size() > maxAtOnce ||
           m_editor.document.world()->schedule().size() > maxAtOnce;
}

const TimelineLayout& TimelineView::layout() {
    if (!isLong() && std::exchange(m_arrangedVersion, m_version) != m_version)
        m_arranged = arrangeEvents(scene(), m_gesture ? m_arranged.get() : nullptr);
    return m_arranged->layout;
}

void TimelineView::paintBackdrop() {
    if (!isLong()) {
        m_worker.abandon();
        m_backdrop = paintTimeline(scene(), layout());
        return;
    }
    m_worker.replaceWaiting([this, shown = scene(), last = m_arranged, version = m_version,
                             isArranged = m_version == m_arrangedVersion,
                             keepsRows = m_gesture.has_value()](const Progress&) -> Worker::Finish {
        std::shared_ptr<const ArrangedEvents> arranged = last;
        const auto image = withinMemory([&]() -> Result<QImage> {
            if (!isArranged)
                arranged =
                    freedInBackground(arrangeEvents(shown, keepsRows ? last.get() : nullptr));
            return paintTimeline(shown, arranged->layout);
        });
        return [this, arranged, image, version] {
            if (!m_editor.notices.succeeded(image) || !isLong())
                return;
            m_arranged = arranged;
            m_arrangedVersion = version;
            m_backdrop = *image;
            update();
        };
    });
}

QPointF TimelineView::pixelOf(const EventId& id) {
    return TimelineLayout::centreOf(*layout().find(id), m_axis);
}

const Event* TimelineView::eventAt(const QPointF& pixel) {
    const TimelineLayout::Node* node = layout().nodeNear(pixel, m_axis);
    const bool isAuthored = node && !node->entry.isDerived &&
                            m_editor.scenario().events.contains(node->entry.event->id) &&
                            isPartOf(*node->entry.event, m_editor.document.take());
    return isAuthored ? node->entry.event : nullptr;
}

std::optional<QPointF> TimelineView::chainRing() {
    const EventIds& selected = m_editor.selection.items().events;
    if (selected.size() != 1 || m_editor.document.isLocked() || !layout().find(*selected.begin()))
        return std::nullopt;
    return pixelOf(*selected.begin()) + ringOffset;
}

bool TimelineView::arrangeStrip() {
    constexpr double eventsPx = TimelineLayout::rulerPx + 4 * TimelineLayout::rowPx + 2;
    const double before = m_strip.topPx();
    m_strip.arrange(showsActorLanes(m_editor) ? m_editor.document.dag() : nullptr, height(),
                    eventsPx);
    return m_strip.topPx() != before;
}

void TimelineView::rearrange() {
    arrangeStrip();
    ++m_version;
    repaintAll();
}

void TimelineView::repaintAll() {
    m_isBackdropStale = true;
    update();
}

void TimelineView::fit() {
    m_fitsAll = true;
    const World& world = *m_editor.document.world();
    m_axis.fit(std::max({world.lastEventTime(), m_editor.transport.time(),
                         showsActorLanes(m_editor) ? world.endTime() : Time::zero()}),
               width());
    rearrange();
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
    const TimelineLayout::Node* node = layout().nodeNear(help->pos(), m_axis);
    QToolTip::showText(help->globalPos(),
                       node ? describeEntry(node->entry) : m_strip.describe(help->pos(), m_axis),
                       this);
    return true;
}

void TimelineView::paintEvent(QPaintEvent* /*event*/) {
    if (std::exchange(m_isBackdropStale, false))
        paintBackdrop();
    QPainter painter(this);
    if (m_backdrop.deviceIndependentSize().toSize() != size())
        painter.fillRect(rect(), theme::well);
    painter.drawImage(0, 0, m_backdrop);
    if (const auto ring = chainRing(); ring && ring->x() > TimeAxis::leftPx) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme::selected, 1.5));
        painter.setBrush(theme::well);
        painter.drawEllipse(*ring, 3.5, 3.5);
        painter.restore();
    }
    m_playheadX = m_axis.xOf(m_editor.transport.time());
    paintPlayhead(painter, size(), m_playheadX);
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
    m_fitsAll = false;
    if (event->modifiers().testFlag(Qt::ControlModifier))
        m_axis.zoom(std::pow(1.35, notches), std::max(TimeAxis::leftPx, event->position().x()));
    else
        m_axis.scroll(-80 * notches);
    rearrange();
}

void TimelineView::mousePressEvent(QMouseEvent* event) {
    if (m_gesture || event->button() == Qt::RightButton)
        return;
    m_gesture = startGesture(*event);
    m_gesture->hold = m_editor.document.holdForGesture();
    mouseMoveEvent(event);
}

void TimelineView::mouseMoveEvent(QMouseEvent* event) {
    m_pointer = event->position();
    if (!m_gesture) {
        const auto ring = chainRing();
        const bool isOnRing = ring && QLineF(*ring, m_pointer).length() < 6;
        setCursor(isOnRing || eventAt(m_pointer) ? Qt::PointingHandCursor : Qt::ArrowCursor);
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
    if (const TimelineLayout::Node* hit = layout().nodeNear(event->position(), m_axis))
        m_editor.reveal(Scheduled(hit->entry));
    else if (event->position().y() > TimelineLayout::rulerPx && !m_strip.laneAt(event->position()))
        fit();
    else
        mousePressEvent(event);
}

void TimelineView::contextMenuEvent(QContextMenuEvent* event) {
    if (const Event* hit = m_gesture ? nullptr : eventAt(event->pos()))
        showEventMenu(m_editor, m_actions, EventId(hit->id), event->globalPos());
}

QWidget* makeTimelineDock(Editor& editor, Actions& actions) {
    return new TimelineView(editor, actions);
}

} // namespace terrastage
