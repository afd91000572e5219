#pragma once

#include "editor/timeline/TimelineScene.h"

#include <QImage>
#include <QWidget>

namespace terrastage {

class Actions;

/// Events along time: scrub on the ruler, drag an event to move it, a bar's end to stretch it, and
/// the ring to chain it. A long plan is laid out in the background, and shows a moment late.
class TimelineView : public QWidget {
    Q_OBJECT
public:
    TimelineView(Editor& editor, PlanViews& views, const Actions& actions);

    const TimelineFrame& axis() const { return m_axis; }
    const ActorStrip& strip() const { return m_strip; }
    const TimelineLayout& layout() const { return *m_layout; }
    /// Of its dot or its bar. Needs the event to be laid out.
    QRectF rectOf(const EventId& id) const { return m_axis.rectOf(*m_layout->find(id)); }
    QPointF pixelOf(const EventId& id) const { return rectOf(id).center(); }
    /// Beside the sole selected event. A chain is dragged from it.
    std::optional<QPointF> chainRing() const;

    /// Asks how much time to insert at the playhead, or to remove after it.
    void askToInsertTime(bool removes);
    void askToAddLane();

    QSize sizeHint() const override { return {600, 170}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    using Item = TimelineLayout::Item;
    using Lane = TimelineLayout::Lane;

    struct Gesture {
        std::function<void(const QMouseEvent&)> update = {};
        std::function<void()> end = {};
        std::function<void(QPainter&)> paint = {};
        std::shared_ptr<void> hold = {}; ///< See Document::holdForGesture.
    };

    /// A drag that changes one time.
    struct Slide {
        QString title;
        Time from;
        EventIds moving; ///< Which it must not snap to.
        std::function<Edit(Time to)> make;
        std::function<QString(Time to)> describe;
        std::function<void()> click = {};
    };

    bool isInLanes(const QPointF& pixel) const {
        return pixel.y() >= TimelineFrame::rulerPx && pixel.y() < m_strip.topPx();
    }
    const Item* itemAt(const QPointF& pixel) const {
        return isInLanes(pixel) ? m_axis.itemAt(*m_layout, pixel) : nullptr;
    }
    const Lane* laneAt(const QPointF& pixel) const {
        return isInLanes(pixel) ? m_layout->laneOfRow(m_axis.rowAt(pixel.y())) : nullptr;
    }
    /// Authored, and not derived.
    const Event* eventAt(const QPointF& pixel) const;
    bool isOnArrow(const Item& item, const QPointF& pixel) const;
    bool isOnEnd(const Item& item, const QPointF& pixel) const;

    /// Tells whether that changes the room for events.
    bool arrangeStrip();
    void rearrange();
    void repaintAll();
    void paintBackdrop();
    void fit();
    void frameSelection();
    void recall(const QVariantMap& view);
    void followPlan();
    void followPlayhead();
    void followSelection();
    void scrollRows(double pixels);
    void toggle(const Item& group);

    std::vector<Time> stops(const EventIds& leftOut) const;
    Time snapped(const QMouseEvent& event, Time time, const std::vector<Time>& stops) const;
    Gesture startGesture(const QMouseEvent& event);
    Gesture pressEvent(const Item& item, const QMouseEvent& event);
    Gesture pressCast(const Item& item, double x);
    void pressLane(const ActorLane& lane, const QPointF& pixel);
    /// Whether a drag of the selection is an input to the take, and no edit of the plan.
    bool dragsInTake() const;
    std::function<Edit(Time shift)> shiftOfSelection() const;
    Gesture scrub();
    Gesture markLoop(const QMouseEvent& event);
    Gesture pan(const QPointF& start);
    Gesture panOverview();
    Gesture enclose(const QPointF& start, const EventIds& kept);
    Gesture slide(const Slide& slid, double x);
    Gesture shift(const Item& item, const QPointF& start);
    Gesture stretch(const Item& item, double x);
    Gesture chain(const EventId& id);

    void showLaneMenu(const QPoint& pixel);
    void askToRenameLane(const Lane& lane, const QPointF& pixel);

    Editor& m_editor;
    PlanViews& m_views;
    const Actions& m_actions;
    TimelineFrame m_axis;
    ActorStrip m_strip;
    bool m_fitsAll = true;
    std::shared_ptr<const TimelineLayout> m_layout;
    std::optional<DagLook> m_look; ///< Until the selection or its relations change.
    double m_playheadX = 0;
    QImage m_backdrop;
    bool m_isBackdropStale = true;
    std::optional<Gesture> m_gesture;
    QPointF m_pointer;
    Worker m_worker;
};

} // namespace terrastage
