#pragma once

#include "core/session/Worker.h"
#include "editor/framework/Editor.h"
#include "editor/views/MapFrame.h"
#include "editor/views/MapMarks.h"
#include "editor/views/ViewLayers.h"
#include "editor/widgets/Refresher.h"

#include <QToolButton>
#include <QWidget>

namespace terrastage {

/// A topographic map, with a grid. Every tool works on it.
class MapView : public QWidget {
    Q_OBJECT

public:
    explicit MapView(Editor& editor);

    const MapFrame& frame() const { return m_frame; }
    QSize sizeHint() const override { return {280, 240}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void showBox(const Box2& box);
    void pinPlace(const Vec2& place, const QPointF& pixel);
    void paintGrid(QPainter& painter) const;
    void paintScaleBar(QPainter& painter) const;

    /// Repaints what differs from the last time.
    void refresh();
    void refreshGround();
    bool refreshBackdrop();

    Editor& m_editor;
    QToolButton* m_legend;
    MapFrame m_frame;
    bool m_showsAll = true;
    Vec2 m_grabbed = Vec2::Zero();
    /// The ground as it was last painted in the background, and where it lies.
    QImage m_ground;
    Box2 m_groundBox;
    Hash m_groundHash = 0; ///< Of the latest that was asked for.
    Worker m_worker;
    Refresher* m_refresher;
    QPixmap m_backdrop; ///< The ground and the grid.
    std::optional<Hash> m_backdropHash;
    std::optional<MapMarks> m_marks;
    PaintedAreas m_areas;
    ViewLayers m_layers{m_editor, {*this, [this] { m_refresher->request(); }}};
};

} // namespace terrastage
