#pragma once

#include "editor/timeline/DagLook.h"

#include <QWidget>

namespace terrastage {

/// The DAG in layers. Dragging from one event to another chains them.
class GraphView : public QWidget {
    Q_OBJECT

public:
    GraphView(Editor& editor, const Actions& actions);

    /// Needs the event to be in the DAG shown.
    QPointF pixelOf(const EventId& id) const;
    QSize sizeHint() const override { return {600, 170}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void follow();
    void showSelection();
    QRectF boxOf(std::size_t node) const;
    const Scheduled* entryAt(const QPointF& pixel) const;
    void paintArcs(QPainter& painter, const Relations& relations) const;
    void paintNode(QPainter& painter, std::size_t node, const std::optional<QColor>& ring) const;
    void paintLegend(QPainter& painter) const;

    Editor& m_editor;
    const Actions& m_actions;
    std::shared_ptr<const Dag> m_dag;
    std::vector<Eigen::Vector2i> m_places;
    QPointF m_origin{12, 10};
    double m_scale = 1;
    QPointF m_pointer;
    std::optional<EventId> m_chainFrom;
    std::shared_ptr<void> m_chainHold; ///< See Document::holdForGesture.
    bool m_isPanning = false;
};

} // namespace terrastage
