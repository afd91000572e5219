#pragma once

#include "editor/Editor.h"
#include "editor/timeline/TimelineLayout.h"

#include <QPixmap>
#include <QWidget>

namespace terrastage {

class Actions;

/// Events along time: scrub on the ruler, drag an event to move it, and its ring to chain it.
class TimelineView : public QWidget {
    Q_OBJECT

public:
    /// From the sole selected event to its ring, from which a chain is dragged.
    static constexpr QPointF ringOffset{-14, 0};

    TimelineView(Editor& editor, const Actions& actions);

    const TimeAxis& axis() const { return m_axis; }
    /// Needs the event to exist.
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

    const std::vector<Scheduled>& schedule();
    const TimelineLayout& layout();
    /// Authored, and not derived.
    const Event* eventAt(const QPointF& pixel);

    std::optional<QPointF> chainRing();
    void reschedule();
    void rearrange();
    void repaintAll();
    void fit();
    void followPlayhead();
    std::vector<Time> stops(const EventIds& leftOut);
    Time snapped(const QMouseEvent& event, Time time, const std::vector<Time>& stops) const;

    Gesture startGesture(const QMouseEvent& event);
    Gesture scrub();
    Gesture pan(double x);
    Gesture enclose(const QPointF& start, const EventIds& kept);
    Gesture shift(const EventId& id, double x);
    Gesture chain(const EventId& id);

    Editor& m_editor;
    const Actions& m_actions;
    TimeAxis m_axis;
    bool m_fitsAll = true;
    TimelineLayout m_layout;
    WorldPointer m_world; ///< That the layout's derived events belong to.
    std::optional<std::vector<Scheduled>> m_schedule;
    bool m_isArranged = false;
    double m_playheadX = 0;
    QPixmap m_backdrop;
    std::optional<Gesture> m_gesture;
    QPointF m_pointer;
};

} // namespace terrastage
