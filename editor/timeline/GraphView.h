#pragma once

#include "editor/timeline/GraphPainter.h"

#include <QWidget>

namespace terrastage {

/// The plan's structure as a node editor shows it: drag a box to move it, and its port to chain it.
class GraphView : public QWidget {
    Q_OBJECT
public:
    GraphView(Editor& editor, PlanViews& views, const Actions& actions);

    const GraphLayout& layout() const { return *m_scene.layout; }
    // These need the event to be in the plan shown.
    /// The middle of its title, or that of the closed box that it is in.
    QPointF pixelOf(const EventId& id) const;
    QPointF portOf(const EventId& id) const {
        return toPixel(m_scene.portOf(layout().boxOf(id).value()));
    }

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
    static constexpr int footerPx = 24;

    struct Gesture {
        /// Both get how far the pointer has come, in the layout's pixels.
        std::function<void(const QPointF&)> update = {};
        std::function<void(const QPointF&)> end = {};
        std::optional<EventId> chainsFrom = {};
        std::shared_ptr<void> hold = {}; ///< See Document::holdForGesture.
    };

    QPointF toPixel(const QPointF& place) const { return m_origin + place * m_scale; }
    QPointF toPlace(const QPointF& pixel) const { return (pixel - m_origin) / m_scale; }
    /// An open box is hit only by its title.
    std::optional<std::size_t> boxAt(const QPointF& pixel, double reachPx = 0) const;
    /// Null for a fold, and for what an actor made.
    const Event* eventIn(std::optional<std::size_t> box) const;
    bool isOnPort(std::optional<std::size_t> box, const QPointF& pixel) const;
    std::optional<std::size_t> noteAt(const QPointF& pixel) const;

    void addButtons();
    void rearrange();
    void restyle();
    void fit();
    void showSelection();
    void toggle(const GraphLayout::Box& box);
    /// With no index it adds one. An empty text removes it.
    void askForNote(const QPointF& pixel, std::optional<std::size_t> index);

    Gesture startGesture(const QMouseEvent& event);
    Gesture pan();
    Gesture moveBox(std::size_t index);
    Gesture moveNote(std::size_t index);
    Gesture chain(const EventId& from);

    Editor& m_editor;
    PlanViews& m_views;
    const Actions& m_actions;
    GraphScene m_scene;
    QWidget* m_buttons = new QWidget(this);
    QPointF m_origin;
    double m_scale = 1;
    bool m_fitsAll = true;
    QPointF m_pointer;
    QPointF m_pressed;
    std::optional<std::size_t> m_hovered;
    std::optional<Gesture> m_gesture;
    Worker m_worker;
};

} // namespace terrastage
