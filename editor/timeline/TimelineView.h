#pragma once

#include "editor/framework/Editor.h"
#include "editor/timeline/TimelineScene.h"

#include <QImage>
#include <QWidget>

namespace terrastage {

class Actions;

/// Events along time: scrub on the ruler, drag an event to move it, and its ring to chain it.
/// A long plan is laid out and painted in the background, and shows a moment late.
class TimelineView : public QWidget {
    Q_OBJECT

public:
    /// From the sole selected event to its ring, from which a chain is dragged.
    static constexpr QPointF ringOffset{-14, 0};

    TimelineView(Editor& editor, const Actions& actions);

    const TimeAxis& axis() const { return m_axis; }
    const ActorStrip& strip() const { return m_strip; }
    bool isBusy() const { return m_worker.isBusy(); }
    /// Needs the event to be laid out.
    QPointF pixelOf(const EventId& id);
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
    struct Gesture {
        std::function<void(const QMouseEvent&)> update = {};
        std::function<void()> end = {};
        std::function<void(QPainter&)> paint = {};
        std::shared_ptr<void> hold = {}; ///< See Document::holdForGesture.
    };

    bool isLong() const;
    TimelineScene scene() const { return {m_editor, m_axis, m_strip, size(), devicePixelRatio()}; }
    void paintBackdrop();
    const TimelineLayout& layout();
    /// Authored, and not derived.
    const Event* eventAt(const QPointF& pixel);

    std::optional<QPointF> chainRing();
    /// Tells whether that changes the room for events.
    bool arrangeStrip();
    void rearrange();
    void repaintAll();
    void fit();
    void followPlayhead();
    std::vector<Time> stops(const EventIds& leftOut);
    Time snapped(const QMouseEvent& event, Time time, const std::vector<Time>& stops) const;

    Gesture startGesture(const QMouseEvent& event);
    void pressLane(const ActorLane& lane, const QPointF& pixel);
    /// Whether a drag of the selection is an input to the take, and no edit of the plan.
    bool dragsInTake() const;
    std::function<Edit(Time shift)> shiftOfSelection() const;
    Gesture scrub();
    Gesture pan(double x);
    Gesture enclose(const QPointF& start, const EventIds& kept);
    Gesture shift(const EventId& id, double x);
    Gesture chain(const EventId& id);

    Editor& m_editor;
    const Actions& m_actions;
    TimeAxis m_axis;
    ActorStrip m_strip;
    bool m_fitsAll = true;
    std::shared_ptr<const ArrangedEvents> m_arranged = std::make_shared<ArrangedEvents>();
    int m_version = 1; ///< Counts the changes that need a new layout.
    int m_arrangedVersion = 0;
    double m_playheadX = 0;
    QImage m_backdrop;
    bool m_isBackdropStale = true;
    std::optional<Gesture> m_gesture;
    QPointF m_pointer;
    Worker m_worker;
};

} // namespace terrastage
