#pragma once

#include "editor/views/ViewLayers.h"

namespace terrastage {

/// The line of a wipe across the viewport, which can be dragged.
class WipeHandle : public QObject {
public:
    /// Make it after all else that filters the view's events, so that it sees them first.
    WipeHandle(QWidget* view, const ViewLayers& layers);

    static void paint(QPainter& painter, const QRect& view, const ViewLayer::Wipe& wipe);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* m_view;
    const ViewLayers& m_layers;
    bool m_isHeld = false;
    std::optional<QCursor> m_ownCursor; ///< The view's, while the pointer is on the line.
};

} // namespace terrastage
