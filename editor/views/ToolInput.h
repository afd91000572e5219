#pragma once

#include "editor/views/ViewLayers.h"

#include <QWidget>

namespace terrastage {

/// Leads a view's left button and pointer to the tools, and redraws it when its marks change.
class ToolInput : public QObject {
public:
    /// What lies under a pixel; none off the terrain.
    using Picker = std::function<std::optional<Pointer>(const QPointF& pixel)>;

    /// The view owns it.
    ToolInput(QWidget* view, Editor& editor, ViewLayers& layers, Picker pick,
              std::function<void()> redraw);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void follow(const QPointF& pixel, Qt::KeyboardModifiers modifiers);
    /// Tells whether any layer takes such data.
    bool takeDrop(QDropEvent& event);
    void redrawMarks();

    QWidget* m_view;
    Editor& m_editor;
    ViewLayers& m_layers;
    Picker m_pick;
    std::function<void()> m_redraw;
    bool m_hadMarks = false;
};

} // namespace terrastage
